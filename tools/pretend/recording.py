"""Records the calls that pretend tabs make, so that they can be played again on the wasm.

A state is a pickle, and each Python writes its own. So a recorded question names the earlier call
whose answer held its state, and `tools/build/site/replay.js` fills that in.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

from chicago_app.bridge import Worker
from tools.pretend.stores import Json


@dataclass
class Visit:
    """One tab's calls, in order."""

    questions: list[Json] = field(default_factory=list)
    effects: list[list[Json]] = field(default_factory=list)
    # For each state that has been given, the number of the last call that gave it.
    states: dict[str, int | None] = field(default_factory=lambda: {"": None})


@contextmanager
def recording() -> Iterator[dict[Worker, Visit]]:
    """Of the tabs that are opened meanwhile."""
    visits: dict[Worker, Visit] = {}
    answer = Worker.answer

    def answer_and_record(worker: Worker, text: str) -> str:
        visit, given = visits.setdefault(worker, Visit()), answer(worker, text)
        question, reply = json.loads(text), json.loads(given)
        visit.questions.append({**question, "state": visit.states[question["state"]]})
        visit.effects.append(reply["effects"])
        visit.states[reply["state"]] = len(visit.questions) - 1
        return given

    with patch.object(Worker, "answer", answer_and_record):
        yield visits

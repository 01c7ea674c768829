"""What the page calls: JSON text in, and JSON text out.

The page holds the state, as text, and sends it with each event. The worker also keeps the live
objects behind its last answer, as its tasks have hold of them. It goes on with those only if the
page sends back that very state. Any other state means that the worker is new, or that the page
dropped the last answer. Then the objects are rebuilt from the text, and the tasks start again.
"""

import _pickle  # `pickle` would send the player a second one, written in Python.
import binascii
import json
from typing import get_args

from chicago_app.events import Event, Replied
from chicago_app.kinds import SERIES_PREFIXES
from chicago_app.tab import Tab
from chicago_app.ui import language
from chicago_app.ui.marks import marks_in
from chicago_app.update import ROLLS, State, update
from chicago_app.world import World

_EVENTS = {event.__name__: event for event in get_args(Event)}


class Worker:
    # The state of the last answer, as text. None while a call is changing the objects.
    _packed: str | None

    def __init__(self) -> None:
        self._load("")

    def answer(self, text: str) -> str:
        """Answers `{"event", "state", "world"}` with `{"state", "effects", "skip"}`.

        An event or an effect is an object with its class's name as `type`. The first state is "".
        """
        question = json.loads(text)
        event = _EVENTS[question["event"].pop("type")](**question["event"])
        world = World(**question["world"])
        is_new = self._packed == ""
        if question["state"] != self._packed:
            self._tab.tasks.abandon_all()
            self._load(question["state"])
        # If an exception leaves the objects half changed, no question will match them.
        self._packed = None
        if is_new and isinstance(event, Replied):
            self._tab.tasks.note_death(event)
        language.speak(world.language, marks_in(*world.number_samples))
        effects = update(self._state, event, world, self._tab)
        self._packed = _pack(self._state)
        answer = {"state": self._packed, "effects": effects, "skip": _skipped_keys(self._state)}
        return json.dumps(answer, default=_as_object)

    def _load(self, packed: str) -> None:
        self._state = state = unpack(packed)
        self._tab = Tab(state.tab, lambda: state.table.current)
        self._packed = packed


def _skipped_keys(state: State) -> dict[str, object]:
    """A roll needs only its own save. So it costs the same, however many matches are stored."""
    keys = {"skipped_prefixes": SERIES_PREFIXES, "unskipped_key": state.table.table.kind.save_key}
    # A write that the store has refused is made again only by a call that can see its key.
    may_skip = state.table.has_game and not state.tab.storage.held
    return {"events": [roll.__name__ for roll in ROLLS if may_skip], "keys": keys}


def _as_object(value: object) -> dict[str, object]:
    return {"type": type(value).__name__, **vars(value)}


# A pickle is safe here: it is never stored, and comes only from this code in this visit.
def _pack(state: State) -> str:
    return binascii.b2a_base64(_pickle.dumps(state), newline=False).decode()


def unpack(text: str) -> State:
    return _pickle.loads(binascii.a2b_base64(text)) if text else State()


_worker = Worker()


def call(text: str) -> str:
    return _worker.answer(text)

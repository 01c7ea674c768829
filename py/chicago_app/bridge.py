"""What the page calls: JSON text in, JSON text out, and nothing of a game kept between."""

import _pickle  # `pickle` would send the player a second one, written in Python.
import binascii
import json
from typing import get_args

from chicago_app.events import Event
from chicago_app.storage import saves
from chicago_app.ui import language
from chicago_app.update import State, update
from chicago_app.world import AskAgainError, World

_EVENTS = {event.__name__: event for event in get_args(Event)}


def call(text: str) -> str:
    """Answers `{"event", "state", "world"}` with `{"state", "effects", "skip"}`, or with `{}`.

    `skip` goes into the next world. `{}` asks for the same call again, with nothing skipped.
    An event or an effect is an object with its class's name as `type`. The first state is "".
    Each call changes its own copy of the state, so one that fails or is repeated does no harm.
    """
    request = json.loads(text)
    event = _EVENTS[request["event"].pop("type")](**request["event"])
    state = _unpack(request["state"])
    world = World(**request["world"])
    language.speak(world.language)
    try:
        effects = update(state, event, world)
    except AskAgainError:
        return "{}"
    # A roll needs only its own save, however many matches and pupils are stored.
    own_save = saves.key_of(state.table.table.record)
    skip = {"skipped_prefixes": saves.OF_SERIES, "unskipped_key": own_save}
    answer = {"state": _pack(state), "effects": effects, "skip": skip}
    return json.dumps(answer, default=_as_object)


def _as_object(value: object) -> dict[str, object]:
    return {"type": type(value).__name__, **vars(value)}


# A pickle is safe here: it is never stored, and comes only from this code in this visit.
def _pack(state: State) -> str:
    return binascii.b2a_base64(_pickle.dumps(state), newline=False).decode()


def _unpack(text: str) -> State:
    return _pickle.loads(binascii.a2b_base64(text)) if text else State()

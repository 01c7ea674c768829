"""Uses the standard library where it imports late. A test adds this module to a build."""

import _pickle
import copy
import dataclasses
import datetime
import enum
import json
import re
import sys
import warnings
from collections import Counter
from fractions import Fraction

import htpy
from markupsafe import Markup


class Phase(enum.StrEnum):
    WAITING = enum.auto()


@dataclasses.dataclass(frozen=True, slots=True)
class State:
    phase: Phase = Phase.WAITING
    chance: Fraction = Fraction(1, 3)
    started: datetime.datetime = datetime.datetime(2026, 12, 25, tzinfo=datetime.UTC)


def median():
    import statistics

    return statistics.median([1, 2, 6])


def percent(chance):
    return f"{chance if sys.version_info >= (3, 12) else float(chance):.1%}"


def warn():
    warnings.warn("Mind the dice", stacklevel=1)
    return "warned"


def refusal(act):
    try:
        act()
    except (ValueError, AttributeError, re.error, _pickle.UnpicklingError):
        return True
    return False


PATHS = {
    "import in a function": median,
    "dataclasses": lambda: dataclasses.asdict(dataclasses.replace(State(), chance=Fraction(1))),
    "frozen": lambda: refusal(lambda: setattr(State(), "chance", 0)),
    "copy": lambda: copy.deepcopy(State()),
    "enum": lambda: (Phase("waiting"), refusal(lambda: Phase("lost"))),
    "pickle": lambda: [_pickle.loads(_pickle.dumps(State(), protocol)) for protocol in range(6)],
    "bad pickle": lambda: refusal(lambda: _pickle.loads(b"\xff")),
    "bad json": lambda: refusal(lambda: json.loads('{"a": ')),
    "re": lambda: re.sub(r"(?i)(?P<die>\N{DIE FACE-1}|É)", r"<\g<die>>", "⚀é"),
    "bad re": lambda: refusal(lambda: re.compile("(")),
    "fractions": lambda: (percent(Fraction(1, 3)), Fraction("2.5"), round(Fraction(7, 2))),
    "long division": lambda: 7**9000 // 3**7000 % 1000,
    "strftime": lambda: f"{State().started:%d %B %Y}",
    "strptime": lambda: datetime.datetime.strptime("25 Dec 2026", "%d %b %Y"),
    "most common": lambda: Counter("chicago").most_common(2),
    "warnings": warn,
    "htpy": lambda: str(htpy.p(".call", data_seat=0)["<b>", htpy.br, Markup("{}").format("&")]),
    "unescape": lambda: Markup("<b>&eacute;</b>").striptags(),
    "uncaught": lambda: 1 // 0,
}


def call(name):
    return json.dumps(repr(PATHS[name]()))

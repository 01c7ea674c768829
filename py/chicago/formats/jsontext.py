"""JSON from outside, parsed within limits that the browser's small stack can bear."""

import json
import re
from enum import Enum, auto
from itertools import accumulate

from chicago.errors import InputError

MAX_DEPTH = 32
MAX_CONTAINERS = 2_000_000

_DEPTH_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS_OR_QUOTES = bytes(byte for byte in range(256) if byte not in b'[]{}"')


class Fault(Enum):
    EMPTY = auto()
    CUT_SHORT = auto()
    MALFORMED = auto()
    LONG_NUMBER = auto()
    TOO_DEEP = auto()
    TOO_MANY_CONTAINERS = auto()


class JsonError(Exception):
    """Has no words. Each reader has its own whole sentences, which can be translated."""

    def __init__(self, fault: Fault, line: int = 0, column: int = 0) -> None:
        self.fault, self.line, self.column = fault, line, column


class LimitedDecoder(json.JSONDecoder):
    """For the `cls` of `json.loads`. It checks the limits first, and raises only `JsonError`."""

    def decode(self, text: str, *_: object) -> object:
        if not text or text.isspace():
            raise JsonError(Fault.EMPTY)
        _check_nesting(text)
        try:
            return super().decode(text)
        except json.JSONDecodeError as error:
            fault = Fault.CUT_SHORT if _ends_early(error) else Fault.MALFORMED
            raise JsonError(fault, error.lineno, error.colno) from None
        except ValueError:
            raise JsonError(Fault.LONG_NUMBER) from None


def parse(text: str, subject: str) -> object:
    """The value in `text`. Errors call it `subject`, such as "The list", and are English only."""
    try:
        return LimitedDecoder().decode(text)
    except JsonError as error:
        place = f"line {error.line}, column {error.column}"
        code, predicate = {
            Fault.EMPTY: ("not-json", "is empty"),
            Fault.CUT_SHORT: ("not-json", "is cut short"),
            Fault.MALFORMED: ("not-json", f"is not valid JSON at {place}"),
            Fault.LONG_NUMBER: ("too-large", "holds a number too long to read"),
            Fault.TOO_DEEP: ("too-deep", f"is nested more than {MAX_DEPTH} levels deep"),
            Fault.TOO_MANY_CONTAINERS: (
                "too-large",
                f"holds more than {MAX_CONTAINERS:,} lists and objects",
            ),
        }[error.fault]
        message = f"{subject} {predicate}."
        raise InputError(code, message) from None


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _ends_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :]
    in_an_escape = error.msg.startswith("Invalid \\u") and '"' not in rest
    return in_an_escape or error.msg.startswith("Unterminated") or not rest.strip()


def _check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    # Cut short, as no more are needed to tell that there are too many.
    brackets = _brackets_outside_strings(text)[: 2 * MAX_CONTAINERS + 1]
    if max(accumulate(map(_DEPTH_STEP.__getitem__, brackets)), default=0) > MAX_DEPTH:
        raise JsonError(Fault.TOO_DEEP)
    if brackets.count(b"[") + brackets.count(b"{") > MAX_CONTAINERS:
        raise JsonError(Fault.TOO_MANY_CONTAINERS)


def _brackets_outside_strings(text: str) -> bytes:
    """Each step is one pass in C, as a loop over a large backup would take seconds."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_BRACKETS_OR_QUOTES)
    return re.sub(rb'"[^"]*"?', b"", marks.replace(b'""', b""))

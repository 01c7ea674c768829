"""JSON from outside, parsed within limits that the browser's small stack can bear."""

import json
import re
from itertools import accumulate

from chicago.errors import Count, InputError

MAX_DEPTH = 32
MAX_CONTAINERS = 2_000_000

# What a word processor makes of a straight quote, in one language or another.
_CURLED_QUOTES = "“”„«»「」"
_DEPTH_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS_OR_QUOTES = bytes(byte for byte in range(256) if byte not in b'[]{}"')


def parse(text: str, subject: str) -> object:
    """The value in `text`. An error's message calls it `subject`, such as "The list"."""
    if not text or text.isspace():
        raise InputError("not-json", "{subject} is empty.", subject=subject)
    _check_nesting(text, subject)
    try:
        return json.JSONDecoder().decode(text)
    except json.JSONDecodeError as error:
        if _ends_early(error):
            raise cut_short(subject) from None
        if error.doc[error.pos] in _CURLED_QUOTES:
            raise InputError(
                "not-json",
                "{subject} has been edited: line {line} has curled quotes. Use the original.",
                subject=subject,
                line=error.lineno,
            ) from None
        raise InputError(
            "not-json",
            "{subject} is not valid JSON at line {line}, column {column}.",
            subject=subject,
            line=error.lineno,
            column=error.colno,
        ) from None
    except ValueError:
        raise InputError(
            "too-large", "{subject} holds a number too long to read.", subject=subject
        ) from None


def cut_short(subject: str) -> InputError:
    return InputError("not-json", "{subject} is cut short.", subject=subject)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _ends_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :]
    in_an_escape = error.msg.startswith("Invalid \\u") and '"' not in rest
    return in_an_escape or error.msg.startswith("Unterminated") or not rest.strip()


def _check_nesting(text: str, subject: str) -> None:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    # Each list or object has two brackets, so this many are enough to tell if there are too many.
    brackets = _brackets_outside_strings(text)[: 2 * MAX_CONTAINERS + 1]
    if max(accumulate(map(_DEPTH_STEP.__getitem__, brackets)), default=0) > MAX_DEPTH:
        raise InputError(
            "too-deep",
            "{subject} is nested more than {limit} levels deep.",
            subject=subject,
            limit=MAX_DEPTH,
        )
    if brackets.count(b"[") + brackets.count(b"{") > MAX_CONTAINERS:
        raise InputError(
            "too-large",
            "{subject} holds more than {limit} lists and objects.",
            subject=subject,
            limit=Count(MAX_CONTAINERS),
        )


def _brackets_outside_strings(text: str) -> bytes:
    """Each step is one pass in C, as a loop over a large backup would take seconds."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_BRACKETS_OR_QUOTES)
    return re.sub(rb'"[^"]*"?', b"", marks.replace(b'""', b""))

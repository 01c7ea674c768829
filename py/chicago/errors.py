"""The one error that bad input raises."""

import re

from chicago.graphemes import ELLIPSIS, cut

_LONGEST_QUOTE = 40
# `repr` spells out joiners and tags, which would take an emoji or a conjunct apart.
_SPELLED_OUT = r"(?<=[^ -~])(?:\\u200[cd]|\\U000e00[2-7].)+"


class Count(int):
    """A value of an error that may be large. The English message groups its digits."""

    def __format__(self, spec: str) -> str:
        return int.__format__(self, spec or ",")


class InputError(ValueError):
    """Input that cannot be used. The message names the cause; `code` names its kind.

    The message is `template.format(**values)`. The template is whole sentences, written out
    where the error is raised, so that a program can translate it.

    >>> error = InputError("bad-die", "A die shows 1 to 6, not {value}.", value=7)
    >>> error.message, error.template, error.values
    ('A die shows 1 to 6, not 7.', 'A die shows 1 to 6, not {value}.', {'value': 7})
    """

    def __init__(self, code: str, message: str, **values: str | int) -> None:
        self.code = code
        # With no values there are no blanks, and a brace is only a brace.
        self.template = message if values else message.replace("{", "{{").replace("}", "}}")
        self.values = values
        self.message = self.template.format(**values)
        super().__init__(code, self.message)

    def __str__(self) -> str:
        return self.message


def shown(value: object) -> str:
    """A value as an error message quotes it, short enough to read."""
    # A value can be megabytes long, and only its start is shown.
    text = re.sub(_SPELLED_OUT, _restored, repr(value)[: 20 * _LONGEST_QUOTE])
    return text if len(text) <= _LONGEST_QUOTE else cut(text, _LONGEST_QUOTE - 1) + ELLIPSIS


def _restored(escapes: re.Match[str]) -> str:
    return "".join(chr(int(escape[1:], 16)) for escape in escapes[0].split("\\")[1:])

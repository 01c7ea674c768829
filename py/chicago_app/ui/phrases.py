"""Sentences that the state keeps. Each is translated every time that it is drawn."""

from dataclasses import dataclass

from chicago.errors import InputError
from chicago_app.ui import language
from chicago_app.ui.direction import isolated
from chicago_app.ui.html import filled
from chicago_app.ui.numbers import number


@dataclass(frozen=True)
class Phrase:
    """A message and what fills its blanks. It can stand in HTML, or in another phrase's blank."""

    message: str
    blanks: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    count: int = 1

    def __str__(self) -> str:
        return self._form().format(**self._values())

    def __html__(self) -> str:
        return filled(self._form(), **self._values())

    def _form(self) -> str:
        if self.plural:
            return language.counted(self.message, self.plural, self.count)
        return language._(self.message)

    def _values(self) -> dict[str, object]:
        return {name: _written(value) for name, value in self.blanks}


def phrase(message: str, **blanks: object) -> Phrase:
    return Phrase(message, tuple(blanks.items()))


def counted_phrase(singular: str, plural: str, count: int, **blanks: object) -> Phrase:
    return Phrase(singular, tuple(blanks.items()), plural, count)


def explain(error: InputError) -> Phrase:
    """For an error in a typed code or number. The library's other errors have no translation."""
    return Phrase(error.template, tuple(error.values.items()))


def _written(value: object) -> object:
    if isinstance(value, int):
        return number(value)
    return isolated(value) if isinstance(value, str) else value

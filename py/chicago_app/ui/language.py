"""The player's language. Every sentence passes through here when it is shown.

`learn` reads a language's gettext catalogue, and `speak` makes it the one that `_()` and the
others translate with. English needs no catalogue, as the messages are written in it.
"""

import json
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple, ParamSpec, TypeVar, cast

from chicago_app.ui.marks import Marks

Given = ParamSpec("Given")
Made = TypeVar("Made")

# The header of a compiled catalogue that holds its `Language`, as JSON.
HEADER = "x-language"


class Language(NamedTuple):
    """How a language is written. The build looks this up in Babel."""

    tag: str
    # In the language itself, such as "Deutsch".
    name: str
    script: str
    direction: str


ENGLISH = Language("en", "English", "Latn", "ltr")

_known = {ENGLISH.tag: (ENGLISH, NullTranslations())}
_language, _catalogue = _known[ENGLISH.tag]
_marks = PLAIN_MARKS = Marks()
_cache_clearers: list[Callable[[], None]] = []


@cache
def learn(file: str) -> str:
    """Reads a compiled catalogue, once, and returns its language's tag."""
    with open(file, "rb") as stream:
        catalogue = GNUTranslations(stream)
    language = Language(**json.loads(catalogue.info()[HEADER]))
    _known[language.tag] = language, catalogue
    return language.tag


def known() -> list[Language]:
    return [language for language, _catalogue in _known.values()]


def speak(tag: str, region: Marks = PLAIN_MARKS) -> None:
    """The marks of numbers belong to the reader's region, and not to the language."""
    global _language, _catalogue, _marks
    if _known[tag][1] is not _catalogue or region != _marks:
        (_language, _catalogue), _marks = _known[tag], region
        for clear in _cache_clearers:
            clear()


def marks() -> Marks:
    return _marks


def spoken() -> Language:
    return _language


def cached(make: Callable[Given, Made]) -> Callable[Given, Made]:
    """As `lru_cache`, for a result with translated words: a change of language empties it.

    Use it only where a measurement shows that it saves about 3% of a roll or a tap, or more.
    """
    remembering = lru_cache(make)
    _cache_clearers.append(remembering.cache_clear)
    return cast("Callable[Given, Made]", remembering)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    """For a word that has another meaning elsewhere, or less room here."""
    return _catalogue.pgettext(context, message)


def counted(singular: str, plural: str, count: int) -> str:
    """The form for this count, with `{count}` filled in and any other blank left."""
    form = _catalogue.ngettext(singular, plural, count)
    return form.replace("{count}", _marks.written(str(count)))


def sentences(*each: str) -> str:
    """Joins sentences as the language does, leaving out any empty one."""
    # Translators: two sentences in a row. Leave out the space if your language has none.
    return _joined(pgettext("sentences", "{first} {second}"), filter(None, each))


def listed(items: Iterable[str]) -> str:
    # Translators: what parts the items of a list.
    return _joined(pgettext("list", "{first}, {second}"), items)


def _joined(form: str, items: Iterable[str]) -> str:
    return reduce(lambda first, second: form.format(first=first, second=second), [*items] or [""])

"""The player's language. Every sentence passes through here when it is shown.

`learn` reads a language's gettext catalogue, and `speak` makes it the one that `_()` and the
others translate with. English needs no catalogue, as the messages are written in it.
"""

import json
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple, ParamSpec, TypeVar, cast

Given = ParamSpec("Given")
Made = TypeVar("Made")

# The header of a compiled catalogue that holds its `Language`, as JSON.
HEADER = "x-language"


class Language(NamedTuple):
    """How a language and its numbers are written. The build looks this up in Babel."""

    tag: str
    # In the language itself, such as "Deutsch".
    name: str
    script: str
    direction: str
    decimal_mark: str
    group_mark: str
    # Digits in the last group of a whole number, and in each of the others.
    last_group: int
    group: int
    percent: str

    def written(self, plain: str) -> str:
        """Writes a number such as "12345.6" with this language's marks: "12.345,6" in German."""
        whole, point, fraction = plain.partition(".")
        groups, size = [], self.last_group
        while whole:
            groups.append(whole[-size:])
            whole, size = whole[:-size], self.group
        return self.group_mark.join(reversed(groups)) + (point and self.decimal_mark) + fraction


ENGLISH = Language("en", "English", "Latn", "ltr", ".", ",", 3, 3, "{}%")

_known = {ENGLISH.tag: (ENGLISH, NullTranslations())}
_language, _catalogue = _known[ENGLISH.tag]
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


def speak(tag: str) -> None:
    global _language, _catalogue
    if _known[tag][1] is not _catalogue:
        _language, _catalogue = _known[tag]
        for clear in _cache_clearers:
            clear()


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
    return form.replace("{count}", _language.written(str(count)))


def sentences(*each: str) -> str:
    """Joins sentences as the language does, leaving out any empty one."""
    # Translators: two sentences in a row. Leave out the space if your language has none.
    return _joined(pgettext("sentences", "{first} {second}"), filter(None, each))


def listed(items: Iterable[str]) -> str:
    # Translators: what parts the items of a list.
    return _joined(pgettext("list", "{first}, {second}"), items)


def _joined(form: str, items: Iterable[str]) -> str:
    return reduce(lambda first, second: form.format(first=first, second=second), [*items] or [""])

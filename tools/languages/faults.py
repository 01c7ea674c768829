"""What may be wrong with a catalogue."""

import re
from collections import Counter
from collections.abc import Iterator
from gettext import c2py

from babel.messages.catalog import Catalog, Message

from tools.languages.catalogues import forms_of, is_translated, messages_of

_COUNT = "{count}"
_MARKUP = re.compile(r"</?\w*>?|&\w+;")


def unfinished(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What would show in English, or is no longer said."""
    wanted = {(each.context, each.id): each for each in messages_of(template)}
    for message in messages_of(catalogue):
        if not wanted.pop((message.context, message.id), None):
            yield _fault(message, "is no longer in the sources")
        elif not is_translated(message):
            yield _fault(message, "is fuzzy" if message.fuzzy else "is not translated")
    for message in wanted.values():
        yield _fault(message, "is missing")


def broken(catalogue: Catalog) -> Iterator[str]:
    """What would go wrong in the page."""
    form_for = c2py(catalogue.plural_expr)
    numbers_served = Counter(map(form_for, range(200)))
    for message in filter(is_translated, messages_of(catalogue)):
        forms = forms_of(message)
        english = message.id if isinstance(message.id, str) else message.id[-1]
        if message.pluralizable and not (
            len(forms) == catalogue.num_plurals and all(map(str.strip, forms))
        ):
            yield _fault(message, f"needs {catalogue.num_plurals} plural forms")
            continue
        for number, form in enumerate(forms):
            # A form that is for one number alone can say it in a word.
            optional = {_COUNT} if message.pluralizable and numbers_served[number] == 1 else set()
            if _blanks(form) | optional != _blanks(english) | optional:
                yield _fault(message, f"has other blanks in {form!r}")
            if _markup(form) != _markup(english):
                yield _fault(message, f"has other tags in {form!r}")
            if any(letter.isdecimal() and not letter.isascii() for letter in form):
                yield _fault(message, f"has other digits than 0 to 9 in {form!r}")


def _blanks(form: str) -> set[str]:
    """A brace that is not part of a plain blank counts as one by itself, and so matches none."""
    return set(re.findall(r"\{\w+\}|[{}]", form))


def _markup(form: str) -> tuple[list[str], int]:
    """Its tags in any order, and how many of them open an element that they close."""
    return sorted(_MARKUP.findall(form)), len(re.findall(r"<(\w+)>(?=.*</\1>)", form))


def _fault(message: Message, what: str) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{english!r} {what}"

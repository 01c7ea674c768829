"""What may be wrong with a catalogue."""

import re
from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from string import Formatter

from babel.messages.catalog import Catalog, Message

from tools.languages.catalogues import forms_of, is_translated, messages_of

_COUNT = "count"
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
        if message.pluralizable and not (len(forms) == catalogue.num_plurals and all(forms)):
            yield _fault(message, f"needs {catalogue.num_plurals} plural forms")
            continue
        for number, form in enumerate(forms):
            # A form that is for one number alone can say it in a word.
            optional = {_COUNT} if message.pluralizable and numbers_served[number] == 1 else set()
            if _blanks(form) | optional != _blanks(english) | optional:
                yield _fault(message, f"has other blanks in {form!r}")
            if sorted(_MARKUP.findall(form)) != sorted(_MARKUP.findall(english)):
                yield _fault(message, f"has other tags in {form!r}")
            if any(letter.isdecimal() and not letter.isascii() for letter in form):
                yield _fault(message, f"has other digits than 0 to 9 in {form!r}")


def _blanks(form: str) -> set[str]:
    """Each as it is written, so that one with a format of its own matches none."""
    try:
        parts = list(Formatter().parse(form))
    except ValueError:
        return {"an unmatched brace"}
    return {f"{name}{spec}{turn or ''}" for _text, name, spec, turn in parts if name is not None}


def _fault(message: Message, what: str) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{english!r} {what}"

"""The player's language. Every sentence passes through here when it is shown."""

from gettext import NullTranslations

from chicago.errors import InputError

_catalogue = NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def explain(error: InputError) -> str:
    return _catalogue.gettext(error.template).format(**error.values)


def sentences(*each: str) -> str:
    """One after another. An empty one is left out."""
    return " ".join(filter(None, each))

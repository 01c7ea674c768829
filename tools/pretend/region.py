"""The numbers that the bridge has `Intl` write. Babel has the same data."""

from functools import cache

from babel import Locale, localedata
from babel.numbers import format_decimal, format_percent


@cache
def samples(shown: str, browsers: str | None) -> dict[str, object]:
    """For the language on show, and the browser's own locale. With none, that is the same."""
    own = Locale.parse(browsers or shown, sep="-")
    language = Locale.parse(shown, sep="-")
    regional = f"{language.language}_{own.territory}"
    locale = regional if localedata.exists(regional) else language
    return {
        "number_samples": [
            format_decimal(123456789.5, locale=locale),
            format_decimal(1000, locale=locale),
            format_percent(0.5, locale=locale),
        ],
        "spreadsheet_sample": format_decimal(0.5, locale=own),
    }

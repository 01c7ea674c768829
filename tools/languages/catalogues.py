"""Reads a `.po` file, brings it up to date, and compiles it. Its name is its language's tag."""

import io
import json
import re
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog, Message

from chicago_app.ui.language import HEADER, Language
from tools.languages import FOLDER
from tools.steps import StepError

_LINE = re.compile(r'|#.*|(msg(ctxt|id|id_plural|str|str\[\d\])\s+)?"([^"\\]|\\.)*"')
_OPENING = """\
# Chicago in {name}. Corrections are welcome.
#
# Glossary: round, target, hit, tiebreaker, match."""


class _Catalogue(Catalog):
    """Babel's own header has dates, which would make each build and each update differ."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
            *vars(self).get("more_headers", ()),
        ]


def files() -> list[Path]:
    return sorted(FOLDER.glob("[!.#]*.po"))


def read(file: Path) -> Catalog:
    """The plural rule is Babel's, whatever the file says."""
    catalogue = _empty(file.stem)
    try:
        text = file.read_text("utf-8-sig")
        _check_lines(text)
        found = pofile.read_po(io.StringIO(text), abort_invalid=True)
    except (pofile.PoFileError, ValueError) as error:
        raise StepError(f"{file.name} is not a .po file in UTF-8: {error}") from None
    if len(re.findall("(?m)^msgid ", text)) > len(found) + 1:
        raise StepError(f"{file.name} has two entries for one message.")
    catalogue.header_comment = found.header_comment
    for message in messages_of(found):
        catalogue[message.id] = message
    return catalogue


def _check_lines(text: str) -> None:
    """Babel takes a string's first and last letters for its quotes, whatever they are."""
    for number, line in enumerate(text.split("\n"), 1):
        if not _LINE.fullmatch(line.strip()):
            raise ValueError(f"line {number} is no comment, and no text in straight quotes.")


def messages_of(catalogue: Catalog) -> list[Message]:
    """Without its header."""
    return [message for message in catalogue if message.id]


def update(tag: str, template: Catalog) -> None:
    """A message whose English has changed keeps its translation, marked as fuzzy."""
    file = FOLDER / f"{tag}.po"
    catalogue = read(file) if file.exists() else _empty(tag)
    catalogue.update(template)
    with file.open("wb") as stream:
        pofile.write_po(stream, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def compiled(catalogue: Catalog, language: Language) -> bytes:
    """What is missing or fuzzy is left out, and so shows in English."""
    sound = _empty(language.tag)
    vars(sound)["more_headers"] = [(HEADER, json.dumps(language._asdict()))]
    for message in filter(is_translated, messages_of(catalogue)):
        sound[message.id] = message
    stream = io.BytesIO()
    mofile.write_mo(stream, sound)
    return stream.getvalue()


def is_translated(message: Message) -> bool:
    return any(map(str.strip, forms_of(message))) and not message.fuzzy


def forms_of(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else [*(message.string or ())]


def language_of(tag: str) -> Language:
    locale = _locale(tag)
    name = locale.get_display_name() or tag
    likely = get_global("likely_subtags")[locale.language]
    return Language(
        tag=tag,
        name=name[0].upper() + name[1:],
        script=locale.script or parse_locale(likely)[2] or "",
        direction=locale.text_direction,
    )


def _empty(tag: str) -> Catalog:
    locale = _locale(tag)
    opening = _OPENING.format(name=locale.english_name)
    return _Catalogue(locale, header_comment=opening, fuzzy=False)


def _locale(tag: str) -> Locale:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        raise StepError(f"Babel knows no language {tag!r}. Give a tag like it or pt-BR.") from None

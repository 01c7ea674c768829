"""In a pseudo-language that has no Latin letters, any that show were never translated."""

import re
from string import ascii_letters

import pytest
from selectolax.lexbor import LexborHTMLParser

from chicago_app.page.index import words
from chicago_app.ui import language
from chicago_app.update import DIALOG_VIEWS
from tests.app.language.tour import tour
from tools.languages import catalogues
from tools.languages.template import extract

PSEUDO = "en-001"
WIDE_LETTERS = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
# Blanks and tags.
KEPT = r"(\{\w+\}|</?\w+>)"
READ_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "data-shares")
# Links, files, ids and seeds, a program, and the keys of a backup.
NO_LANGUAGE = re.compile(
    r"https://\S+|example\.org/chicago|chicago-\S+|[0-9a-f]{16,}|from hashlib.*n \+= 1"
    r'|^\{"format".*',
    re.DOTALL,
)


def disguised(message):
    pieces = re.split(KEPT, message)
    return "".join(each if n % 2 else each.translate(WIDE_LETTERS) for n, each in enumerate(pieces))


@pytest.fixture
def pseudo(tmp_path):
    template = extract()
    for message in catalogues.messages_of(template):
        forms = message.id
        message.string = disguised(forms) if isinstance(forms, str) else [*map(disguised, forms)]
    file = tmp_path / "pseudo.mo"
    file.write_bytes(catalogues.compiled(template, language.ENGLISH._replace(tag=PSEUDO)))
    assert language.learn(str(file)) == PSEUDO
    return PSEUDO


def texts_in(html):
    """Without the exact causes under "Details", which are marked as English."""
    page = LexborHTMLParser(re.sub("</?template[^>]*>|<wbr>", "", html))
    for cause in page.css('code[lang="en"]'):
        cause.decompose()
    for node in page.root.traverse(include_text=True):
        if node.is_text_node:
            yield node.text_content
        else:
            yield from filter(None, map(node.attributes.get, READ_ATTRIBUTES))


def all_that_is_shown(tag):
    tabs = tour(tag)
    drawn = {effect["html"] for tab in tabs for effect in tab.effects("Draw")}
    page = words()
    assert page["tag"] == tag
    drawn |= {page["title"], page["table"], *page["parts"].values()}
    said = {effect["text"] for tab in tabs for effect in tab.effects("Say")}
    dialogs = {name for html in drawn for name in re.findall(r'<dialog id="([A-Za-z]+)', html)}
    return said | {text for html in drawn for text in texts_in(html)}, dialogs


def in_latin_letters(texts):
    return sorted(text for text in texts if re.search("[A-Za-z]", NO_LANGUAGE.sub("", text)))


def test_a_game_a_match_a_class_and_every_dialog_show_no_untranslated_text(pseudo):
    # English goes first, so that a cache which outlives the change is found out too.
    english, _ = all_that_is_shown("en")
    assert len(in_latin_letters(english)) > 500
    texts, dialogs = all_that_is_shown(pseudo)
    assert in_latin_letters(texts) == []
    on_the_stack = {dialog.__name__.removesuffix("Question") for dialog in DIALOG_VIEWS}
    assert dialogs == {"menu", "opponent", *on_the_stack}

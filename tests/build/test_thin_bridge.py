"""Python decides and speaks, and JavaScript is its hands."""

import re

from tools import ROOT
from tools.pretend.screen import first_page

SCRIPTS = {
    file: file.read_text(encoding="utf-8")
    for file in (ROOT / "static").rglob("*")
    if file.suffix in (".js", ".ts")
}
COMMENT = re.compile(r"/\*.*?\*/|^\s*// [^\n]*", re.DOTALL | re.MULTILINE)
LITERAL = re.compile(r""""[^"\n]*"|'[^'\n]*'|`[^`]*`""")
PROSE = re.compile(r"[A-Za-z’]+ [a-z’]+[ .]|[A-Z][a-z]+ [a-z]+|[a-z]…")


def sentences_in(script):
    return [text for text in LITERAL.findall(COMMENT.sub("", script)) if PROSE.search(text)]


def test_no_script_holds_a_sentence():
    assert sentences_in('say("Try again", `it has ${n} games.`) // not this') != []
    assert [found for text in SCRIPTS.values() for found in sentences_in(text)] == []


def test_every_message_that_a_script_names_is_in_the_page():
    naming = re.compile(
        r'(?:cause: |fail\(|refuse\(|FileError\()[^"\n]*"([\w-]+)"(?: : "([\w-]+)")?'
    )
    named = {name for text in SCRIPTS.values() for pair in naming.findall(text) for name in pair}
    assert len(named) > 10
    assert [name for name in named if name and f'id="message-{name}"' not in first_page()] == []

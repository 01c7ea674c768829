"""The command that keeps the catalogues, on a folder of its own."""

import re
import sys

import pytest
from babel.messages.catalog import Catalog

from chicago_app.ui import language
from tools.languages import __main__ as command
from tools.languages import catalogues
from tools.languages.compile import compile_into
from tools.languages.template import extract
from tools.steps import StepError

SOUND = """msgid ""
msgstr "Plural-Forms: nplurals=3; plural=0;\\n"

msgid "<b>{name}</b> wins"
msgstr "Побеждает <b>{name}</b>"

msgid "{count} roll"
msgid_plural "{count} rolls"
msgstr[0] "{count} бросок"
msgstr[1] "{count} броска"
msgstr[2] "{count} бросков"
"""
FAULTS = {
    "is missing": ('msgid "<b>{name}</b> wins"\nmsgstr "Побеждает <b>{name}</b>"', ""),
    "is not translated": ("Побеждает <b>{name}</b>", ""),
    "is fuzzy": ('msgid "<b>', '#, fuzzy\nmsgid "<b>'),
    "is no longer in the sources": ("wins", "won"),
    "has other blanks in 'Побеждает <b>{имя}</b>'": ("т <b>{name}", "т <b>{имя}"),
    "has other blanks in 'Побеждает <b>{name</b>'": ("т <b>{name}", "т <b>{name"),
    "has other blanks in 'Побеждает <b>{name!r}</b>'": ("т <b>{name}", "т <b>{name!r}"),
    # This form is for 21 too.
    "has other blanks in 'один бросок'": ("{count} бросок", "один бросок"),
    "has other blanks in '{{{count}}} броска'": ("{count} броска", "{{{count}}} броска"),
    "has other blanks in '{count:} броска'": ("{count} броска", "{count:} броска"),
    "' is not translated": ("Побеждает <b>{name}</b>", " "),
    "has other tags in 'Побеждает </b>": ("т <b>{name}</b>", "т </b>{name}<b>"),
    "has other tags": ("т <b>", "т <i>"),
    "has other digits": ("Побеждает", "Побеждает ٣"),
    "needs 3 plural forms": ('msgstr[2] "{count} бросков"', ""),
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def template():
        made = Catalog()
        made.add("<b>{name}</b> wins")
        made.add(("{count} roll", "{count} rolls"))
        return made

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["languages", *arguments])
        return command.main(), capsys.readouterr().out

    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(command, "extract", template)
    return run


def test_each_catalogue_says_how_it_was_made_and_has_a_glossary():
    translated_by_a_model = ["ar", "de", "es", "fr", "hi", "ja", "pt-BR", "ru", "zh-Hans"]
    for file in (catalogues.FOLDER / f"{tag}.po" for tag in translated_by_a_model):
        opening = catalogues.read(file).header_comment
        assert "Model-translated" in opening, file.name
        assert "Corrections are welcome" in opening, file.name
        for word in ("round", "target", "hit", "tiebreaker", "match"):
            assert f" {word}" in opening.partition("Glossary")[2], file.name


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_sound_catalogue_passes_as_any_editor_saves_it(run, tmp_path, encoding, newline):
    (tmp_path / "ru.po").write_text(SOUND, encoding=encoding, newline=newline)
    assert run("--check") == (0, "Every catalogue is complete.\n")


@pytest.mark.parametrize("fault", FAULTS)
def test_the_check_fails_on_each_kind_of_fault(run, tmp_path, fault):
    (tmp_path / "ru.po").write_text(SOUND.replace(*FAULTS[fault]), encoding="utf-8")
    failed, said = run("--check")
    assert failed
    assert said.startswith("ru.po: ")
    assert fault in said


def test_a_wrong_blank_stops_the_build_and_a_fuzzy_message_shows_in_english(run, tmp_path):
    file = tmp_path / "uk.po"
    file.write_text(SOUND.replace("т <b>{name}", "т <b>{имя}"), encoding="utf-8")
    with pytest.raises(StepError, match=r"uk\.po: .* has other blanks"):
        compile_into(tmp_path)
    file.write_text(SOUND.replace(*FAULTS["is fuzzy"]), encoding="utf-8")
    compile_into(tmp_path)
    language.speak(language.learn(str(tmp_path / "uk.mo")))
    assert language._("<b>{name}</b> wins") == "<b>{name}</b> wins"
    assert language.counted("{count} roll", "{count} rolls", 22) == "22 броска"


def test_a_new_language_is_one_file_and_an_update_loses_nothing(run, tmp_path):
    (tmp_path / "ru.po").write_text(f"# By a volunteer.\n{SOUND}", encoding="utf-8")
    _, said = run("he")
    assert [line.partition(":")[0] for line in said.splitlines()] == ["he.po"] * 2
    assert sorted(file.name for file in tmp_path.iterdir()) == ["he.po", "ru.po"]
    assert catalogues.language_of("he")[:4] == ("he", "עברית", "Hebr", "rtl")
    updated = (tmp_path / "ru.po").read_text(encoding="utf-8")
    assert updated.startswith("# By a volunteer.\n")
    run()
    assert (tmp_path / "ru.po").read_text(encoding="utf-8") == updated


def test_an_unknown_tag_or_another_encoding_is_refused_with_its_cause(run, tmp_path):
    with pytest.raises(StepError, match="Babel knows no language 'klingon'"):
        run("klingon")
    (tmp_path / "ru.po").write_text(SOUND, encoding="cp1251")
    with pytest.raises(StepError, match=r"ru\.po is not a \.po file in UTF-8"):
        run()


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (('бросок"', "бросок"), "line 9"),
        (('"{count} броска"', "{count} броска"), "line 10"),
        (("msgstr[2]", "msgstr[]"), "line 11"),
        (
            (
                'msgid "{count} roll"',
                'msgid "<b>{name}</b> wins"\nmsgstr "Да"\n\nmsgid "{count} roll"',
            ),
            "two entries",
        ),
    ],
)
def test_a_slip_in_a_plain_editor_is_refused_with_its_place(run, tmp_path, slip, cause):
    (tmp_path / "ru.po").write_text(SOUND.replace(*slip), encoding="utf-8")
    with pytest.raises(StepError, match=rf"ru\.po.*{cause}"):
        run()


def test_no_english_message_uses_the_codes_own_words():
    private = re.compile(r"(?i)\b(seat|side|thr[oe]w|level|anew|pack|verdict|json)(s|n|ed|ing)?\b")
    english = [
        re.sub(r"\{\w+\}", "", form)
        for message in catalogues.messages_of(extract())
        for form in (message.id if message.pluralizable else [message.id])
    ]
    assert len(english) > 500
    assert [form for form in english if private.search(form)] == []

"""The runtime can be taken for another application."""

import re

from tools import ROOT
from tools.bench.example import write_example


def test_the_manuals_example_starts_stock_pyodide_and_gets_its_answer(new_page, host, tmp_path):
    host.folder = write_example(tmp_path / "site")
    page = new_page()
    page.goto(host.url)
    page.wait_for_selector('html[data-engine="ready"]')
    assert not [path for path, _ in host.sent if path.endswith("/pyodide.mjs")]


def test_no_file_of_the_runtime_names_the_game():
    files = [*ROOT.glob("static/runtime/*"), *ROOT.glob("tools/build/runtime/*")]
    of_the_game = re.compile(r"(?i)chicago|\b(dice|game|roll|player)s?\b")
    assert len(files) > 10
    assert [file.name for file in files if of_the_game.search(file.read_text("utf-8"))] == []

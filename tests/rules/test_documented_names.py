"""The names in docs/api.md that its examples do not run."""

import inspect
import re
from pkgutil import resolve_name

import pytest

from tools import ROOT

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def names_in_tables():
    """A table whose heading is "In `module`" has names of that module in its first column."""
    for module, rows in re.findall(r"(?m)^\| In `([\w.]+)`.*\n((?:\|.*\n)+)", PAGE):
        for row in rows.splitlines():
            yield from (f"{module}.{name}" for name in re.findall(r"`(.+?)`", row.split("|")[1]))


NAMES = sorted({*names_in_tables(), *re.findall(r"`(chicago\.[\w.]+)`", PAGE)})


def test_the_names_are_found_in_both_tables_and_prose():
    assert {"chicago.formats.backup.read_backup(data)", "chicago.stakes.Stakes"} <= set(NAMES)


@pytest.mark.parametrize("shown", NAMES)
def test_each_name_imports_and_has_the_parameters_shown(shown):
    name, _, listed = shown.partition("(")
    found = resolve_name(name)
    if parameters := re.findall(r"[a-z_]+", listed):
        actual = [each for each in inspect.signature(found).parameters if each != "self"]
        assert actual[: len(parameters)] == parameters

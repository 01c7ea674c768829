"""Features stay apart, and every sentence can be translated whole."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import chicago_app
from chicago_app.ui.controls import Opens
from tools.languages.template import extract

PACKAGE = Path(chicago_app.__file__).parent
FEATURES = {"table", "match", "history", "odds", "classroom", "fairness"}
TREES = {
    ".".join(file.relative_to(PACKAGE).with_suffix("").parts): ast.parse(file.read_bytes())
    for file in PACKAGE.rglob("*.py")
}


def imports_of(module):
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("chicago_app"):
            source = node.module.removeprefix("chicago_app").lstrip(".")
            names = (f"{source}.{alias.name}".lstrip(".") for alias in node.names)
            yield from (name if name in TREES else source for name in names)


def folder_of(module):
    return module.partition(".")[0]


def test_nothing_imports_in_a_circle():
    # Sorting raises if anything does.
    order = TopologicalSorter({name: set(imports_of(name)) for name in TREES}).static_order()
    assert [name for name in order if name in ("update", "bridge")] == ["update", "bridge"]


@pytest.mark.parametrize("feature", sorted(FEATURES))
def test_only_the_router_and_the_built_page_import_a_feature(feature):
    users = {folder_of(module) for module in TREES if feature in map(folder_of, imports_of(module))}
    assert users - {"page"} == {feature, "update"}


def test_no_two_features_give_one_name_to_a_control():
    modules = [import_module(f"chicago_app.{name}") for name in TREES if "__init__" not in name]
    enums = {module.Action for module in modules if hasattr(module, "Action")}
    names = Counter(action.value for enum in (Opens, *enums) for action in enum)
    assert {"roll", "export", "throw"} <= set(names)
    assert [name for name, uses in names.items() if uses > 1] == []


FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
AT_ONCE = ("_", "pgettext", "counted")


def gettext_calls(tree, names=AT_ONCE):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
            yield node


def test_every_sentence_is_written_out_whole_with_named_blanks():
    names = (*AT_ONCE, "phrase", "counted_phrase")
    calls = [call for tree in TREES.values() for call in gettext_calls(tree, names)]
    assert len(calls) > 300
    for call in calls:
        for message in call.args[:2]:
            assert isinstance(message, ast.Constant), ast.unparse(call)
            assert message.value == message.value.strip(", "), ast.unparse(call)
            for _, blank, format_spec, _ in Formatter().parse(message.value):
                is_named = blank is None or (re.fullmatch("[a-z_]+", blank) and not format_spec)
                assert is_named, ast.unparse(call)


def test_no_sentence_is_translated_before_it_is_shown():
    """One that was translated as its module was imported could never change language."""
    for name, tree in TREES.items():
        functions = [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]
        inside = {call for each in functions for line in each.body for call in gettext_calls(line)}
        assert set(gettext_calls(tree)) == inside, name


def test_one_term_names_the_tiebreaker_and_one_its_rounds():
    said = " ".join(str(message.id) for message in extract())
    assert set(re.findall(r"tie-?break(?:er)?|sudden death|extra round", said.lower())) == {
        "tiebreaker",
        "extra round",
    }

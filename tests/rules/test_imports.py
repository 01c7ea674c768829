import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import chicago

PACKAGE = Path(chicago.__file__).parent
TREES = {
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts): ast.parse(file.read_bytes())
    for file in PACKAGE.rglob("*.py")
}

# None of these does I/O or draws a random number. `io` is there for StringIO alone.
PURE = """__future__ _csv collections dataclasses datetime enum fractions functools hashlib
    io itertools json math numbers re typing unicodedata urllib.parse collections.abc
    bisect"""
IMPURE_CALLS = {"now", "utcnow", "today", "open", "print", "input", "__import__", "eval", "exec"}


def imports_of(module):
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            names = (f"{source}.{alias.name}" for alias in node.names)
            yield from (name if name in TREES else source for name in names)


def own_imports(module):
    return {name for name in imports_of(module) if name.startswith("chicago")}


def test_the_package_imports_no_browser_randomness_or_clock():
    names = {name for module in TREES for name in imports_of(module)}
    assert names - set(TREES) == set(PURE.split())


def test_the_package_never_asks_the_time_or_touches_a_file():
    nodes = [node for tree in TREES.values() for node in ast.walk(tree)]
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    called = {getattr(callee, "attr", None) or getattr(callee, "id", None) for callee in callees}
    assert "fromisoformat" in called
    assert not called & IMPURE_CALLS


def test_imports_run_one_way_from_the_rules_up():
    # Sorting raises if there is a cycle.
    TopologicalSorter({name: own_imports(name) for name in TREES}).prepare()
    assert own_imports("chicago.rules") == {"chicago.errors"}
    dice_and_odds = own_imports("chicago.dice") | own_imports("chicago.odds")
    assert dice_and_odds == {"chicago.errors", "chicago.rules"}

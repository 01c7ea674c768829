"""Chooses the library's modules by importing them, and packs their bytecode."""

import marshal

from .contents import ALWAYS, ENTRY
from .importer import Importer, Module
from .late_imports import LateImport
from .lean import without_columns
from .unused import drop_unused, names_in_bytecode


class UnshippableError(Exception):
    """An import that would fail in the page."""


def needed_modules(importer: Importer, catalogues: list[str]) -> list[Module]:
    for name in (ENTRY, *ALWAYS):
        __import__(name)
    # Reading one imports more, and compiles its plural rule.
    for file in catalogues:
        __import__(ENTRY).learn(file)
    # The list grows during the loop, until every late import has been followed.
    for module in importer.imported:
        for late_import in module.late_imports:
            _follow(late_import, module)
    _fill_in_entry(next(module for module in importer.imported if module.name == ENTRY))
    return list(importer.imported)


def shake(modules: list[Module], named_in_c: list[str]) -> None:
    """Compiles other people's modules again, without the parts that nothing names."""
    others = [each for each in modules if not each.is_written_here]
    used = set(named_in_c).union(
        *(names_in_bytecode(each.bytecode) for each in modules if each not in others)
    )
    trees = [each.parse(each.source) for each in others]
    drop_unused(trees, used)
    for module, tree in zip(others, trees, strict=True):
        module.bytecode = module.bytecode_of(tree)


def _fill_in_entry(entry: Module) -> None:
    """Gives the shipped entry what it has compiled here, so that the player's device need not."""
    blank = b"COMPILED: dict[bytes, bytes] = {}"
    compiled = {
        key: marshal.dumps(without_columns(marshal.loads(code), keeps_lines=False))
        for key, code in __import__(ENTRY).COMPILED.items()
    }
    if entry.source.count(blank) != 1 or not compiled:
        raise UnshippableError(f"{entry.shown_path} no longer gathers the code of dataclasses.")
    entry.bytecode, _ = entry.compile(entry.source.replace(blank, b"COMPILED = %r" % compiled))


def _follow(late_import: LateImport, module: Module) -> None:
    line, written, names = late_import
    place = f"{module.shown_path}, line {line}"
    if written is None:
        raise UnshippableError(
            f"{place}: the build cannot tell which module this imports. Use an import statement."
        )
    name = written.lstrip(".")
    package = module.name if module.is_package else module.name.rpartition(".")[0]
    try:
        found = __import__(name, {"__package__": package}, None, names, len(written) - len(name))
    except ImportError as error:
        raise UnshippableError(f"{place}: cannot import {written} in Pyodide: {error}") from None
    if missing := [taken for taken in names if not hasattr(found, taken)]:
        raise UnshippableError(f"{place}: cannot import {missing[0]} from {written} in Pyodide.")


def write_zip(modules: list[Module], target: str) -> None:
    import zipfile

    with zipfile.ZipFile(target, "w") as archive:
        for path, bytecode in sorted({module.path: module.bytecode for module in modules}.items()):
            archive.writestr(zipfile.ZipInfo(f"{path}c"), _header() + bytecode)


def write_bytecode(source: str, target: str) -> None:
    """For a module that must run without the compiler."""
    with open(source, "rb") as text, open(target, "wb") as stream:
        stream.write(_header() + marshal.dumps(compile(text.read(), source, "exec")))


def _header() -> bytes:
    import importlib.util

    # The flags that mark bytecode as never to be checked against a source file.
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)

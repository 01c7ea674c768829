"""An import hook with which the build finds out which modules to ship.

The build imports the game inside Pyodide with this hook installed. Each module is compiled to the
same bytecode that would be shipped, run from that bytecode, and added to `Importer.imported`.
Bytecode from the last build is reused if the source has not changed.
"""

import _ast
import _imp
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

from .contents import ENTRY, OUR_PACKAGES
from .late_imports import LateImport, late_imports
from .lean import drop_annotations, without_columns

# Importing `typing` here would get it shipped. Pyodide's Python does not evaluate annotations.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

# Maps a module's path and the hash of its source to its bytecode and its late imports.
Compiled = dict[tuple[str, bytes], tuple[bytes, list[LateImport]]]

_STOCK_LIBRARY = zipimport.zipimporter(sys.path[0])


class Module:
    """A source file, compiled. It is also the loader that runs it."""

    def __init__(self, importer: "Importer", name: str, file: str, source: bytes) -> None:
        self._importer = importer
        self.name = name
        self.source = source
        self.is_package = file.endswith("/__init__.py")
        self.path = name.replace(".", "/") + ("/__init__.py" if self.is_package else ".py")
        key = (self.path, _imp.source_hash(0, source))
        importer.compiled[key] = importer.earlier.get(key) or self.compile(source)
        self.bytecode, self.late_imports = importer.compiled[key]

    def compile(self, source: bytes) -> tuple[bytes, list[LateImport]]:
        tree = self.parse(source)
        return self.bytecode_of(tree), late_imports(tree) if self.is_ours else []

    def parse(self, source: bytes) -> _ast.Module:
        tree = compile(source, self.shown_path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        assert isinstance(tree, _ast.Module)
        drop_annotations(tree, of_fields=self.is_ours)
        return tree

    def bytecode_of(self, tree: _ast.Module) -> bytes:
        code = compile(tree, self.shown_path, "exec", dont_inherit=True, optimize=2)
        return marshal.dumps(without_columns(code, keeps_lines=self.is_written_here))

    @property
    def shown_path(self) -> str:
        """The path for errors and tracebacks. The project's own files are named from its root."""
        if self.name == ENTRY:
            return f"tools/build/library/{self.path}"
        return f"py/{self.path}" if self.is_ours else self.path

    @property
    def is_ours(self) -> bool:
        return self.name.partition(".")[0] in OUR_PACKAGES

    @property
    def is_written_here(self) -> bool:
        """Whether it is the game's or the entry, and not from Python or another library."""
        return self.is_ours or self.name == ENTRY

    def create_module(self, spec: ModuleSpec) -> None:
        """Returns None, which tells Python to create an ordinary module."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(self.bytecode), vars(module))
        self._importer.imported.append(self)


class Importer:
    """Replaces Python's own search of `sys.path`, which would compile every module again."""

    def __init__(self, earlier: Compiled) -> None:
        self.earlier = earlier
        self.compiled: Compiled = {}
        self.imported: list[Module] = []
        # Python imported a few modules as it started, before this hook existed. They ship too.
        for name, module in sys.modules.items():
            file = getattr(module.__spec__, "origin", "")
            if file.startswith(_STOCK_LIBRARY.archive):
                self.imported.append(Module(self, name, file, _read(file)))

    def find_spec(
        self, name: str, folders: "Sequence[str] | None", target: object = None
    ) -> ModuleSpec | None:
        stems = [f"{folder}/{name.rpartition('.')[2]}" for folder in folders or sys.path]
        for stem, ending in [(stem, end) for stem in stems for end in ("/__init__.py", ".py")]:
            try:
                source = _read(stem + ending)
            except OSError:
                continue
            module = Module(self, name, stem + ending, source)
            spec = ModuleSpec(name, module, origin=stem + ending)  # type: ignore[arg-type]
            spec.has_location = True
            spec.submodule_search_locations = [stem] if module.is_package else None
            return spec
        return None


def _read(file: str) -> bytes:
    if file.startswith(_STOCK_LIBRARY.archive):
        return _STOCK_LIBRARY.get_data(file)
    with open(file, "rb") as stream:
        return stream.read()

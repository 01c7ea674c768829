"""The module that the worker imports. It imports the game, with shortcuts that halve the time.

None of them changes what the game does:

- Modules are read straight from the zip, without `zipimport`.
- `dataclasses`, `namedtuple` and `gettext` generate code as they run. They get it ready compiled.
  Nothing else compiles either, so the wasm's core needs no compiler.
- Large modules that are imported but barely used, such as `inspect`, are replaced by stand-ins.
- The garbage collector runs only between calls.
"""

import _imp
import gc
import marshal
import sys
import types
import zipimport
from _frozen_importlib import ModuleSpec

# The bytecode of the source that `dataclasses`, `namedtuple` and `gettext` generate, under the hash
# of that source. The build fills this in.
COMPILED: dict[bytes, bytes] = {}

_ZIP_HEADER, _BYTECODE_HEADER = 30, 16


class _Library:
    """Imports from the zip as `cut.py` writes it. `zipimport` would read each module twice."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._entries = vars(zipimport)["_zip_directory_cache"][archive]
        with open(archive, "rb") as stream:
            self._content = stream.read()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if file in self._entries:
                spec = ModuleSpec(name, self, loader_state=file)  # type: ignore[arg-type]
                if file != f"{stem}.pyc":
                    spec.submodule_search_locations = [f"{self._archive}/{stem}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Returns None, which tells Python to create an ordinary module."""

    def exec_module(self, module: types.ModuleType) -> None:
        file = vars(module)["__spec__"].loader_state
        _, _, size, _, offset, *_ = self._entries[file]
        start = offset + _ZIP_HEADER + len(file)
        exec(marshal.loads(self._content[start + _BYTECODE_HEADER : start + size]), vars(module))


class _OnDemand(types.ModuleType):
    """Stands in for a module that is imported but not used. Any use imports the real one."""

    def __getattr__(self, name: str) -> object:
        return getattr(__import__(self.__name__), name)


class _InspectOnDemand(_OnDemand):
    """The two functions that `dataclasses` needs from `inspect`, a sixth of the library's size."""

    def signature(self, *_: object, **__: object) -> object:
        """`dataclasses` calls this only to write a docstring, and copes with a `ValueError`."""
        raise ValueError

    def unwrap(self, member: object) -> object:
        return self.unwrap(member.__wrapped__) if hasattr(member, "__wrapped__") else member


def _give_compiled_code(module: str, builtin: str) -> None:
    """Replaces the module's `eval` or `exec` with one that does not have to compile."""

    def run(source: str, *scopes: dict[str, object]) -> object:
        key = _imp.source_hash(0, source.encode())
        if key not in COMPILED:
            code = compile(source, "<string>", builtin, dont_inherit=True)
            COMPILED[key] = marshal.dumps(code)
        return eval(marshal.loads(COMPILED[key]), *scopes)

    vars(__import__(module))[builtin] = run


gc.disable()
sys.meta_path.insert(-1, _Library(sys.path[0]))
_give_compiled_code("collections", "eval")
# `annotationlib` needs only the node classes from `ast`, unless it turns annotations into text.
sys.modules["ast"] = __import__("_ast")
__import__("annotationlib")
del sys.modules["ast"]
sys.modules["inspect"] = _InspectOnDemand("inspect")
_give_compiled_code("dataclasses", "exec")
del sys.modules["inspect"]
# `gettext` names a folder that it never searches here, and `contextlib` has a `chdir`.
sys.modules["os"] = _OnDemand("os")
vars(sys.modules["os"])["path"] = types.SimpleNamespace(join=lambda *parts: "/".join(parts))
_give_compiled_code("gettext", "exec")
__import__("contextlib")
del sys.modules["os"]
# `urllib.parse` and htpy import `warnings` only to mark deprecated names.
sys.modules["warnings"] = types.ModuleType("warnings")
vars(sys.modules["warnings"])["deprecated"] = lambda *_, **__: lambda marked: marked
sys.modules["ipaddress"] = _OnDemand("ipaddress")
__import__("urllib.parse")
# htpy would load `inspect` too, to ask if a value has `__html__`.
vars(__import__("typing"))["_lazy_load_getattr_static"] = lambda: getattr
# Some modules name types in quotes, which `typing` would compile, only to check their syntax.
_typing = vars(sys.modules["typing"])
_make_and_compile = _typing["_make_forward_ref"]
_typing["_make_forward_ref"] = sys.modules["annotationlib"].ForwardRef
__import__("htpy")
del sys.modules["ipaddress"], sys.modules["warnings"]
# The page draws its own QR codes, and segno's writers would bring in XML, HTTP and e-mail.
sys.modules["segno.writers"] = types.ModuleType("segno.writers")

from chicago_app import bridge  # noqa: E402
from chicago_app.ui import language  # noqa: E402

learn = language.learn

_typing["_make_forward_ref"] = _make_and_compile
gc.freeze()


def call(question: str) -> str:
    """Answers one call from the page, and then collects garbage.

    If the collector ran in the middle of a call, it would run C code for whatever objects were
    alive at that moment. The build's rehearsal could not find all such code, and the wasm's core
    would trap on any that it had missed.
    """
    answer = bridge.call(question)
    gc.collect(0)
    return answer

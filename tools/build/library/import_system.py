"""Makes the import system's own modules smaller. They are frozen in the wasm."""

import _imp
import marshal

from .lean import without_columns, without_docstrings

_MODULES = ("_frozen_importlib", "_frozen_importlib_external", "zipimport")


def lighten(file: str) -> str:
    """Rewrites them in this wasm. Each keeps its size, as `marshal` ignores the zeros after it."""
    with open(file, "rb") as stream:
        wasm = stream.read()
    for name in _MODULES:
        old = bytes(vars(_imp)["find_frozen"](name, withdata=True)[0])
        code = without_columns(without_docstrings(marshal.loads(old)), keeps_lines=False)
        new = marshal.dumps(code)
        if wasm.count(old) != 1 or len(new) > len(old):
            raise ValueError(f"The frozen module {name} cannot be replaced.")
        wasm = wasm.replace(old, new.ljust(len(old), b"\0"))
    with open(file, "wb") as stream:
        stream.write(wasm)
    return ""

"""Finds the imports that a module may make later, such as those inside its functions.

The build ships only the modules that it has seen imported, and importing the game does not run
these. So they are found by reading the syntax tree.
"""

import _ast

from .contents import IMPORTED_BY_CALLING
from .syntax import children_of, name_of

# A line's number, the module as written there, and the names taken from it.
# The module is None if its name is only worked out when the line runs.
LateImport = tuple[int, str | None, tuple[str, ...]]


def late_imports(module: _ast.AST) -> list[LateImport]:
    return _below(module, in_function=False)


def _below(node: _ast.AST, *, in_function: bool) -> list[LateImport]:
    in_function |= isinstance(node, _ast.FunctionDef | _ast.AsyncFunctionDef | _ast.Lambda)
    found = _imports_of(node) if in_function else []
    if isinstance(node, _ast.expr | _ast.alias) and name_of(node) in IMPORTED_BY_CALLING:
        found.append((node.lineno, IMPORTED_BY_CALLING[name_of(node)], ()))
    for child in children_of(node):
        found += _below(child, in_function=in_function)
    return found


def _imports_of(node: _ast.AST) -> list[LateImport]:
    match node:
        case _ast.Import():
            return [(node.lineno, alias.name, ()) for alias in node.names]
        case _ast.ImportFrom():
            names = tuple(alias.name for alias in node.names)
            return [(node.lineno, "." * node.level + (node.module or ""), names)]
        case _ast.Call() if name_of(node.func) in ("import_module", "__import__"):
            match node.args:
                case [_ast.Constant(value=str(module)), *_]:
                    return [(node.lineno, module, ())]
            return [(node.lineno, None, ())]
    return []

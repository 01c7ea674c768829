"""Leaves out the functions and classes of other people's modules that no shipped code names.

`urllib.parse`, for example, is shipped for five functions out of fifty. The test is by name alone,
so it keeps too much and not too little. A name counts wherever it stands: as a variable, as an
attribute, or in a string. C code can look a name up too, so every string in the wasm counts.
"""

import _ast
import marshal

from .syntax import children_of, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

_Definition = _ast.FunctionDef | _ast.AsyncFunctionDef | _ast.ClassDef


def names_in_bytecode(bytecode: bytes) -> set[str]:
    def below(code: "CodeType") -> set[str]:
        names = set(code.co_names)
        for each in code.co_consts:
            if isinstance(each, type(code)):
                names |= below(each)
            else:
                values = each if isinstance(each, tuple | frozenset) else [each]
                names.update(value for value in values if isinstance(value, str))
        return names

    return below(marshal.loads(bytecode))


def drop_unused(modules: list[_ast.Module], used: set[str]) -> None:
    """`used` has the names that code outside these modules uses. They are changed in place."""
    waiting = [node for module in modules for node in module.body if not _is_all(node)]
    while needed := [node for node in waiting if not _is_unused(node, used)]:
        waiting = [node for node in waiting if _is_unused(node, used)]
        for node in needed:
            _gather_names(node, used)
    for module in modules:
        gone = {vars(node)["name"] for node in module.body if _is_unused(node, used)}
        module.body = [node for node in module.body if not _is_unused(node, used)]
        # `from module import *` would fail on a name in `__all__` that has gone.
        for listed in (vars(node)["value"] for node in module.body if _is_all(node)):
            listed.elts = [each for each in listed.elts if each.value not in gone]


def _is_unused(node: _ast.AST, used: set[str]) -> bool:
    """Python itself calls a module's `__getattr__`."""
    return isinstance(node, _Definition) and node.name not in used and node.name[:2] != "__"


def _is_all(node: _ast.AST) -> bool:
    match node:
        case _ast.Assign([_ast.Name("__all__")], _ast.List(listed) | _ast.Tuple(listed)):
            return all(isinstance(each, _ast.Constant) for each in listed)
    return False


def _gather_names(node: _ast.AST, names: set[str]) -> None:
    if isinstance(node, _ast.Constant) and isinstance(node.value, str):
        names.add(node.value)
    names.add(name_of(node))
    for child in children_of(node):
        _gather_names(child, names)

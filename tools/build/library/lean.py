"""Takes out of a module what only a type checker, a debugger or a long traceback would read."""

import _ast

from .syntax import children_of, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import CodeType

# From CPython's InternalDocs/code_objects.md. An entry of a location table covers up to eight
# instructions. Its first byte has its kind, and one less than that number.
_LINE_ONLY, _NO_LOCATION = 0x80 | 13 << 3, 0x80 | 15 << 3
_MOST_IN_AN_ENTRY = 8
_HAS_DOCSTRING = 0x4000000
# The annotations by which `dataclasses` tells that a name is not an ordinary field.
_NOT_FIELDS = ("ClassVar", "InitVar", "KW_ONLY")


def drop_annotations(node: _ast.AST, *, of_fields: bool) -> None:
    """A field needs an annotation to be a field, so with `of_fields` it gets the shortest one."""
    match node:
        case _ast.arg():
            node.annotation = None
        case _ast.FunctionDef() | _ast.AsyncFunctionDef():
            node.returns = None
        case _ast.AnnAssign(annotation=old) if of_fields and not _is_special(old):
            node.annotation = _ast.Constant(None, lineno=old.lineno, col_offset=0)
    for child in children_of(node):
        drop_annotations(child, of_fields=of_fields)


def _is_special(node: _ast.AST) -> bool:
    return name_of(node) in _NOT_FIELDS or any(map(_is_special, children_of(node)))


def without_docstrings(code: "CodeType") -> "CodeType":
    """For code that was compiled with them. Each becomes empty."""
    constants = [
        without_docstrings(each) if isinstance(each, type(code)) else each
        for each in code.co_consts
    ]
    if code.co_flags & _HAS_DOCSTRING:
        constants[0] = ""
    return code.replace(co_consts=tuple(constants))


def without_columns(code: "CodeType", *, keeps_lines: bool) -> "CodeType":
    """A traceback still names each file and function, and with `keeps_lines` each line."""
    constants = tuple(
        without_columns(each, keeps_lines=keeps_lines) if isinstance(each, type(code)) else each
        for each in code.co_consts
    )
    first = code.co_firstlineno if keeps_lines else 0
    lines = code.co_lines() if keeps_lines else [(0, len(code.co_code), None)]
    table = _location_table(first, lines)
    return code.replace(co_consts=constants, co_firstlineno=first, co_linetable=table)


def _location_table(first_line: int, lines: "Iterable[tuple[int, int, int | None]]") -> bytes:
    """`lines` are as `co_lines` gives them: where some bytecode starts and ends, and its line."""
    table, last_line = bytearray(), first_line
    for start, end, line in lines:
        for at in range(start // 2, end // 2, _MOST_IN_AN_ENTRY):
            more = min(end // 2 - at, _MOST_IN_AN_ENTRY) - 1
            if line is None:
                table.append(_NO_LOCATION | more)
            else:
                table += bytes([_LINE_ONLY | more, *_signed_varint(line - last_line)])
                last_line = line
    return bytes(table)


def _signed_varint(number: int) -> list[int]:
    """The sign is the lowest bit. Each byte holds six bits, and a seventh if more follow."""
    rest, written = abs(number) << 1 | (number < 0), []
    while rest >= 64:
        written.append(64 | rest & 63)
        rest >>= 6
    return [*written, rest]

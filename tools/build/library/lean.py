"""Takes out of compiled code what only a debugger or a long traceback would read."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import CodeType

# From CPython's InternalDocs/code_objects.md. An entry of a location table covers up to eight
# instructions. Its first byte has its kind, and one less than that number.
_LINE_ONLY, _NO_LOCATION = 0x80 | 13 << 3, 0x80 | 15 << 3
_MOST_IN_AN_ENTRY = 8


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

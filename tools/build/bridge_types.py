"""Writes the events, effects and requests as TypeScript, so that tsc holds the bridge to them."""

from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from chicago_app.effects import Effect
from chicago_app.events import Event
from chicago_app.requests import Request
from chicago_app.world import World
from tools import CACHE

TARGET = CACHE / "bridge.d.ts"
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def declarations() -> str:
    events = "".join(f"\n  | {_tagged(each, defaults=True)}" for each in get_args(Event))
    return (
        f"type World = {_type(World)};\n"
        f"type PageEvent ={events};\n"
        f"type Effects = {_by_name(Effect)};\n"
        "type Effect = Effects[keyof Effects];\n"
        f"type Requests = {_by_name(Request)};\n"
        "type PageRequest = Requests[keyof Requests];\n"
    )


def _by_name(union: object) -> str:
    members = "".join(f"  {each.__name__}: {_tagged(each)};\n" for each in get_args(union))
    return f"{{\n{members}}}"


def _tagged(kind: type, *, defaults: bool = False) -> str:
    return f'{{ type: "{kind.__name__}"; {_members(kind, defaults=defaults)}}}'


def _members(kind: type, *, defaults: bool = False) -> str:
    """With `defaults`, a field that has one may be left out."""
    members = ""
    for field in fields(kind):
        optional = defaults and (field.default, field.default_factory) != (MISSING, MISSING)
        members += f"{field.name}{'?' * optional}: {_type(field.type)}; "
    return members


def _type(annotation: object) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation == Event:
        return "PageEvent"
    if annotation == Request:
        return "PageRequest"
    if isinstance(annotation, type) and annotation in get_args(Request):
        return _tagged(annotation)
    if origin is UnionType:
        return f"({' | '.join(map(_type, arguments))})"
    if origin in (list, tuple):
        return f"{_type(arguments[0])}[]"
    if origin is dict:
        return f"Record<string, {_type(arguments[1])}>"
    if isinstance(annotation, type) and is_dataclass(annotation):
        return f"{{ {_members(annotation)}}}"
    return _PLAIN[annotation]


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")

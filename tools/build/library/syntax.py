"""Two helpers for syntax trees. Importing `ast` for them would get it shipped."""

import _ast


def children_of(node: _ast.AST) -> list[_ast.AST]:
    values = (getattr(node, field, None) for field in node._fields)
    found = (each for value in values for each in (value if isinstance(value, list) else [value]))
    return [each for each in found if isinstance(each, _ast.AST)]


def name_of(node: _ast.AST) -> str:
    match node:
        case _ast.Name(id=name) | _ast.Attribute(attr=name) | _ast.alias(name=name):
            return name
    return ""

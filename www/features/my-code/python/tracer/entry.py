"""Chooses what to call in a program that calls nothing itself."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from types import FunctionType
from typing import Any

from .orientation import COLUMN, ROW
from .outline import Outline
from .shape import Shape
from .size import SIZE_NAME
from .source import Function, find, last_name, parameters

EXPECTS = {"solveNQueens": "all", "totalNQueens": "count"}


@dataclass
class Entry:
    name: str
    owner: str | None
    method: str
    owner_arguments: dict[str, int]
    arguments: dict[str, int]
    searches: bool
    # A method that was pasted without its class.
    lacks_class: bool = False

    def takes(self, n: int) -> bool:
        return n in (*self.owner_arguments.values(), *self.arguments.values())

    def call(self, namespace: dict[str, Any]) -> object:
        if self.owner and self.method == "__init__":
            namespace[self.owner](**self.owner_arguments)
            return None
        if self.owner:
            result = getattr(namespace[self.owner](**self.owner_arguments), self.method)(**self.arguments)
        elif self.lacks_class:
            methods = {name: it for name, it in namespace.items() if isinstance(it, FunctionType)}
            result = getattr(type("Solution", (), methods)(), self.method)(**self.arguments)
        else:
            result = namespace[self.method](**self.arguments)
        return list(result) if isinstance(result, Iterator) else result


def find_entries(outline: Outline, shapes: list[Shape], n: int) -> list[Entry]:
    """The likeliest first."""
    ranked = []
    searches = {shape.function for shape in shapes}
    for function in outline.functions:
        scope = outline.scope(function)
        owner = scope if isinstance(scope, ast.ClassDef) else None
        if (
            outline.scope(owner or function) is not outline.tree
            or function.name.startswith("__")
            and function.name != "__init__"
        ):
            continue
        constructors = [it for it in find(Function, owner) if it.name == "__init__"] if owner else []
        owner_arguments = _arguments(constructors[0], n) if constructors else _fields(owner, n)
        arguments = _arguments(function, n)
        if arguments is None or owner_arguments is None:
            continue
        name = f"{owner.name}.{function.name}" if owner else function.name
        reach = outline.reach(function)
        entry = Entry(
            name, owner.name if owner else None, function.name, owner_arguments, arguments, bool(reach & searches)
        )
        entry.lacks_class = not owner and any(it.arg == "self" for it in function.args.args)
        is_helper = any(function in used for user, used in outline.uses.items() if user is not function)
        if entry.searches or function.name in EXPECTS or not (shapes or is_helper or function in constructors):
            rank = (function.name not in EXPECTS, not entry.searches, is_helper, not entry.takes(n), -len(reach))
            ranked.append((rank, entry))
    entries = [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]
    return list({entry.name: entry for entry in entries}.values())


def calls_nothing(outline: Outline, shapes: list[Shape]) -> bool:
    reached = outline.reach(outline.tree)
    return all(it.name == "__init__" for it in reached) and not any(shape.function in reached for shape in shapes)


def _arguments(function: Function, n: int) -> dict[str, int] | None:
    """None if it needs something other than the size and the first row."""
    names = parameters(function)
    required = names[: len(names) - len(function.args.defaults)]
    used_as_data = {last_name(it.value) for it in find(ast.Subscript, function) + find(ast.Attribute, function)}
    used_as_data |= {last_name(it.args[0]) for it in find(ast.Call, function) if last_name(it) == "len" and it.args}
    levels = [name for name in required if ROW.fullmatch(name) or COLUMN.fullmatch(name)]
    sizes = [name for name in required if name not in levels]
    if len(sizes) > 1 or used_as_data.intersection(required) or {"board", "grid"}.intersection(required):
        return None
    if len(levels) > 1 or levels and not all(map(SIZE_NAME.fullmatch, sizes)):
        return None
    defaults = zip(reversed(names), reversed(function.args.defaults), strict=False)
    optional = [name for name, it in defaults if SIZE_NAME.fullmatch(name) and ast.unparse(it).isdigit()]
    return dict.fromkeys(levels, 0) | dict.fromkeys(sizes or optional[:1], n)


def _fields(owner: ast.ClassDef | None, n: int) -> dict[str, int] | None:
    """The arguments of a dataclass."""
    fields = [it for it in owner.body if isinstance(it, ast.AnnAssign)] if owner and owner.decorator_list else []
    required = [last_name(it.target) for it in fields if not it.value]
    return dict.fromkeys(required, n) if len(required) < 2 else None

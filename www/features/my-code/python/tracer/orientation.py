"""Tells whether a call fills a row or a column, and from which end."""

import ast
import re
from collections.abc import Iterator

from .outline import Outline
from .shape import Shape
from .source import find, last_name, names, own_nodes, parameters

ROW = re.compile(r"r|(.*_)?row(_.*|idx|index|num|no)?|.+(?-i:Row)", re.IGNORECASE)
COLUMN = re.compile(r"c|(.*_)?col(umn)?(_.*|idx|index|num|no)?|.+(?-i:Col)(umn)?", re.IGNORECASE)


def fills(shape: Shape, outline: Outline) -> str:
    choices = {name for loop in shape.loops.values() if not loop.is_outer for name in loop.choice.names}
    body = [it if isinstance(it, ast.stmt) else outline.parent[it] for it in shape.loops]
    uses = list(_grid_uses(body, choices, outline, 2))
    # What it writes is the board; what it only reads may be any table.
    ways = {way for way, writes in uses if writes} or {way for way, _ in uses}
    if len(ways) == 1:
        return ways.pop()
    for pattern, way in (ROW, "row"), (COLUMN, "column"):
        if any(map(pattern.fullmatch, shape.rising + shape.falling)):
            return way
    return "column" if any(map(ROW.fullmatch, choices)) and not any(map(COLUMN.fullmatch, choices)) else "row"


def _grid_uses(body: list[ast.AST], choices: set[str], outline: Outline, depth: int) -> Iterator[tuple[str, bool]]:
    for node in find(ast.Subscript, *body):
        match node:
            case (
                ast.Subscript(value=ast.Subscript(slice=first), slice=second)
                | ast.Subscript(slice=ast.Tuple(elts=[first, second]))
            ) if names(first) and names(second) and (names(first) <= choices) != (names(second) <= choices):
                yield "column" if names(first) <= choices else "row", isinstance(node.ctx, ast.Store)
    for call in find(ast.Call, *body) if depth else ():
        for helper in outline.meant_by(call.func):
            passed = {name for name, it in zip(parameters(helper), call.args, strict=False) if last_name(it) in choices}
            if passed:
                yield from _grid_uses([helper], passed, outline, depth - 1)


def is_flipped(shape: Shape) -> bool:
    """A parameter counts down, and is the row itself, not the number of queens left."""
    indexes = {ast.unparse(it.slice) for it in own_nodes(shape.function) if isinstance(it, ast.Subscript)}
    return not shape.rising and any(
        indexes & {name, f"{name} - 1"} or ROW.fullmatch(name) or COLUMN.fullmatch(name) for name in shape.falling
    )

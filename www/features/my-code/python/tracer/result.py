"""Keeps the answer of a script that prints nothing, such as a notebook cell that ends in `solve(4)`."""

import ast

from .outline import Outline
from .shape import Shape
from .source import find


class Result:
    def __init__(self, outline: Outline, shapes: list[Shape]) -> None:
        searches = {shape.function for shape in shapes}
        starters = {it for it in outline.functions if outline.reach(it) & searches}
        inside = {it for search in searches for it in outline.reach(search)}
        # The expressions that run the search from outside it.
        self.sources = {
            statement.value
            for statement in ast.walk(outline.tree)
            if isinstance(statement, ast.Expr | ast.Assign)
            and outline.scope(statement) not in inside
            and any(starters.intersection(outline.meant_by(call.func)) for call in find(ast.Call, statement))
        }
        self.value: object = None

    def keep(self, value: object) -> object:
        # `True` is the search's own signal, and does not make up for a missing print.
        if isinstance(value, list | tuple | set | str | int) and not isinstance(value, bool):
            self.value = value
        return value

"""Tells which n the program worked on. Any one clue may be the bug, so the clues vote."""

import ast
import re
from collections import Counter
from typing import Any

from .outline import Outline
from .source import find, last_name, parameters

SIZE_NAME = re.compile(
    r"(self\.)?_*(n|dim(ension)?s?|(board|grid)?_?(size|length|width|n)|(n|num|no|number)?_?(of)?_?queens?(_?(num|count))?|num)",
    re.IGNORECASE,
)
LARGEST = 100


def votes_in_scope(variables: dict[str, Any], bounds: list[Any]) -> list[int]:
    """From the search's first call: the bounds of its loop, and what is named or shaped like a size."""
    named = {it for name, it in variables.items() if type(it) is int and SIZE_NAME.fullmatch(name)}
    grids = [it for it in variables.values() if type(it) is list and it and type(it[0]) is list]
    sides = {len(grid) for grid in grids if len(grid) == len(grid[0])}
    return [*{it for it in bounds if type(it) is int}] * 2 + [*named] * 2 + [*sides]


def constants(outline: Outline) -> dict[int, int]:
    """The numbers in the source that may be its size, likeliest first, with the line of each."""
    found: list[tuple[int, int, int]] = []

    def add(rank: int, node: ast.expr) -> None:
        if isinstance(node, ast.Constant) and type(node.value) is int and 0 < node.value <= LARGEST:
            # A small number is more often a row or a count.
            found.append((rank + 9 * (rank > 0 and node.value < 4), node.lineno, node.value))

    for node in ast.walk(outline.tree):
        match node:
            case (
                ast.Assign(targets=[target, *_], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value)
            ):
                add(0 if SIZE_NAME.fullmatch(last_name(target)) else 5, value)
            case ast.Call(func=callee, args=arguments, keywords=keywords):
                own = outline.meant_by(callee)
                named = parameters(own[0]) if own else []
                for index, argument in enumerate(arguments):
                    is_size = index < len(named) and SIZE_NAME.fullmatch(named[index])
                    add(0 if is_size else 1 if own else 4 if last_name(callee) == "range" else 7, argument)
                for keyword in keywords:
                    add(0 if SIZE_NAME.fullmatch(keyword.arg or "") else 7, keyword.value)
            case ast.arguments(defaults=defaults):
                for default in defaults:
                    add(2, default)
            case ast.List(elts=[ast.List(elts=row), *_] as rows) if len(row) == len(rows) > 1:
                found.append((3, node.lineno, len(rows)))
    for constant in find(ast.Constant, outline.tree):
        add(8, constant)
    lines: dict[int, int] = {}
    for _, line, number in sorted(found):
        lines.setdefault(number, line)
    return lines


def elect(votes: list[int], given: int | None, written: dict[int, int]) -> int | None:
    """`given` is the n that the program was handed, if it took one."""
    if not votes:
        return given or next((number for number in written if number > 3), None)
    tally = Counter(it for it in [given or 0] * 3 + votes if 0 < it <= LARGEST)
    winner = max(tally, key=tally.__getitem__, default=None)
    return given if given and winner not in written else winner

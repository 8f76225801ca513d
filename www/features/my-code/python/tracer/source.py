"""Parses pasted text, and helps to search its syntax tree."""

import ast
import re
import textwrap
from collections.abc import Iterator
from typing import TypeVar

FILENAME = "main.py"
Function = ast.FunctionDef
Node = TypeVar("Node", bound=ast.AST)


def parse(source: str) -> ast.Module:
    """Repairs what copying does to a program, only if Python refuses it. No line moves."""
    text = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
    try:
        return ast.parse(text, FILENAME)
    except SyntaxError:
        text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", re.sub("[\u200b\ufeff]", "", text))
        # A comment may stand left of the common indent.
        return ast.parse(textwrap.dedent(re.sub(r"(?m)^#.*", "", text)), FILENAME)


def find(kind: type[Node], *roots: ast.AST) -> list[Node]:
    return [node for root in roots for node in ast.walk(root) if isinstance(node, kind)]


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """In source order, without the insides of nested functions."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, Function):
            yield from own_nodes(child)


def names(*roots: ast.AST) -> set[str]:
    return {name.id for name in find(ast.Name, *roots)}


def last_name(node: ast.AST | None) -> str:
    """`solve` for `solve`, `self.solve` and `self.solve()`."""
    match node:
        case ast.Call(func=callee):
            return last_name(callee)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
    return ""


def parameters(function: Function) -> list[str]:
    return [it.arg for it in function.args.posonlyargs + function.args.args if it.arg not in ("self", "cls")]


def has(kinds: type | tuple[type, ...], *roots: ast.AST) -> bool:
    return any(isinstance(node, kinds) for root in roots for node in ast.walk(root))

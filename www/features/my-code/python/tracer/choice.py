"""Finds where a loop keeps the square that it is trying."""

import ast
from dataclasses import dataclass

from .outline import Outline
from .source import find, has, last_name, names, own_nodes

LoopNode = ast.For | ast.While | ast.comprehension
BITWISE = (ast.BitAnd, ast.BitXor, ast.LShift, ast.RShift)


@dataclass
class Choice:
    names: set[str]
    # Evaluated at the first test or call of a turn. Without it, the loop's item is the choice.
    expression: str | None = None
    # With this, the item is a position in the list of that name, which holds the choice.
    pool: str | None = None
    is_bit: bool = False


def choice_of(loop: LoopNode, outline: Outline) -> Choice:
    if isinstance(loop, ast.While):
        return _while_choice(loop)
    body = loop if isinstance(loop, ast.For) else outline.parent[loop]
    targets = _holders(loop.target)
    match loop.target, loop.iter:
        case ast.Tuple(elts=[ast.Name(id=index), item]), ast.Call(func=ast.Name(id="enumerate")):
            return Choice(targets, ast.unparse(item) if _taken_from(index, body) else index)
        case ast.Name(id=index), ast.Call(func=ast.Name(id="range"), args=[start, *rest]):
            shrinks = bool(rest) and not isinstance(start, ast.Constant)
            swapped = _swapped(index, body, outline) if shrinks or has(ast.Tuple, body) else None
            return Choice(targets, pool=swapped or _taken_from(index, body))
    return Choice(targets)


def _taken_from(index: str, body: ast.AST) -> str | None:
    """`rest`, given `rest[:i] + rest[i + 1 :]` or `rest.pop(i)`."""
    for node in ast.walk(body):
        match node:
            case ast.Call(func=ast.Attribute(value=pool, attr="pop"), args=[ast.Name(id=name)]) if name == index:
                if any(last_name(call) == "insert" for call in find(ast.Call, body)):
                    return ast.unparse(pool)
            case ast.BinOp(
                left=ast.Subscript(value=pool, slice=ast.Slice(upper=ast.Name(id=name))), right=ast.Subscript()
            ) if name == index:
                return ast.unparse(pool)
    return None


def _swapped(index: str, body: ast.AST, outline: Outline) -> str | None:
    """The list whose items the loop exchanges, itself or through a function."""
    for assignment in find(ast.Assign, body):
        if index in names(assignment) and (pool := _exchanged(assignment)):
            return pool
    for call in find(ast.Call, body):
        for helper in outline.meant_by(call.func) if index in names(call) else ():
            for pool in filter(None, map(_exchanged, find(ast.Assign, helper))):
                passed = zip(reversed(helper.args.args), reversed(call.args), strict=False)
                return next((ast.unparse(value) for name, value in passed if name.arg == pool), pool)
    return None


def _exchanged(assignment: ast.Assign) -> str | None:
    match assignment.targets[0], assignment.value:
        case (ast.Subscript(value=left), ast.Subscript(value=right)) | (
            ast.Tuple(elts=[ast.Subscript(value=left), _]),
            ast.Tuple(elts=[ast.Subscript(value=right), _]),
        ) if ast.unparse(left) == ast.unparse(right):
            return ast.unparse(left)
    return None


def _while_choice(loop: ast.While) -> Choice:
    nodes = list(own_nodes(loop))
    updated = {ast.unparse(it.target): it for it in nodes if isinstance(it, ast.AugAssign)}
    counter: ast.expr = loop.test
    if isinstance(counter, ast.Constant):
        counter = next((it.test for it in nodes if isinstance(it, ast.If)), counter)
    watched = names(counter)
    sides = [side for it in find(ast.Compare, counter) for side in (it.left, *it.comparators)]
    counter = next((it for it in sides if ast.unparse(it) in updated), sides[0] if sides else counter)
    update = updated.get(ast.unparse(counter))
    if update and _is_stride(update):
        return Choice(_holders(counter), ast.unparse(counter), is_bit=has(BITWISE, update))
    for node in nodes:
        match node:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.NamedExpr(target=ast.Name(id=name), value=value)
            ) if names(value) & watched and name not in names(value):
                is_bit = has(BITWISE, value) and (has(ast.LShift, value) or not has(ast.Call, value))
                if is_bit or has(ast.Call, value) and last_name(value) in ("pop", "popleft", "next", ""):
                    return Choice({name}, name, is_bit=is_bit)
    for lowest in find(ast.BinOp, loop):
        if isinstance(lowest.op, ast.BitAnd) and has(ast.USub, lowest) and names(lowest) <= watched:
            return Choice(watched, ast.unparse(lowest), is_bit=True)
    return Choice(_holders(counter), ast.unparse(counter) if sides else "None")


def _holders(target: ast.expr) -> set[str]:
    """`x`, and not `k`, for `x[k]`."""
    return names(target.value if isinstance(target, ast.Subscript) else target)


def _is_stride(update: ast.AugAssign) -> bool:
    """`col += 1` and `bit <<= 1` are; `free -= bit` and `free &= free - 1` are not."""
    return isinstance(update.value, ast.Constant) and isinstance(update.op, ast.Add | ast.Sub | ast.LShift | ast.RShift)

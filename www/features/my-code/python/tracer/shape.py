"""Finds what may be a search: functions that call themselves from a loop."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .choice import Choice, LoopNode, choice_of
from .outline import Outline
from .source import Function, find, has, last_name, names, own_nodes, parameters

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ASKS_IF_COMPLETE = re.compile("complete|solution|solved|goal|done|finish|full|last", re.IGNORECASE)


@dataclass(eq=False)
class Loop:
    node: LoopNode
    choice: Choice
    line: int
    undo_line: int
    # It stands outside the recursion, and may start it once for each square of the first row.
    is_outer: bool = False
    is_last_row: bool = False
    # It goes through consecutive numbers.
    counts: bool = field(init=False)
    # What the loop's header names, such as `n` or `len(board)`.
    bounds: list[str] = field(init=False)

    def __post_init__(self) -> None:
        header = self.node.test if isinstance(self.node, ast.While) else self.node.iter
        self.counts = last_name(header) == "range" or isinstance(self.node, ast.While)
        parts = [it for it in find(ast.expr, header) if isinstance(it, ast.Name | ast.Attribute | ast.Call)]
        plain = [it for it in parts if all(last_name(call) == "len" for call in find(ast.Call, it))]
        self.bounds = [ast.unparse(it) for it in plain if ast.unparse(it) != self.choice.expression]


@dataclass
class Test:
    line: int
    # Marks the outcome "false"; the next bit up marks "true". Tests that read alike share their bits.
    bit: int
    in_loop: bool
    asks_depth: bool
    names_choice: bool


@dataclass(eq=False)
class Shape:
    function: Function
    loops: dict[ast.AST, Loop] = field(default_factory=dict)
    # The expressions that go a level deeper, with the line after each.
    descents: dict[ast.expr, int] = field(default_factory=dict)
    # Recursive calls that no choice accounts for.
    strays: set[ast.expr] = field(default_factory=set)
    tests: dict[ast.expr, Test] = field(default_factory=dict)
    # The parameters that each call passes on as one more or one less.
    rising: list[str] = field(default_factory=list)
    falling: list[str] = field(default_factory=list)


def find_shapes(outline: Outline) -> list[Shape]:
    return [shape for cycle in outline.cycles() if (shape := _shape(cycle, outline))]


def _shape(cycle: list[Function], outline: Outline) -> Shape | None:
    calls = [call for call in find(ast.Call, outline.tree) if set(outline.meant_by(call.func)) & set(cycle)]
    recursive = [call for call in calls if outline.scope(call) in cycle]
    descents: list[ast.expr] = [call.func for call in recursive if len(_loops_around(call, outline)) == 1]
    if extends := not descents:
        descents = [it for call in recursive for it in _extensions(call, outline)]
    function = outline.scope(descents[0]) if descents else None
    if not isinstance(function, Function):
        return None
    shape = Shape(function)
    if not extends:
        shape.strays = {it.func for it in recursive if outline.scope(it) is function} - set(descents)
        descents += [it.func for it in calls if it not in recursive and _may_be_first_row(it, outline)]
    for descent in descents:
        node = _loops_around(descent, outline)[0]
        shape.descents[descent] = undo_line = _line_after(descent, node, outline)
        line = node.iter.lineno if isinstance(node, ast.comprehension) else node.lineno
        shape.loops[node] = Loop(node, choice_of(node, outline), line, undo_line, outline.scope(node) not in cycle)
    _add_last_row_loops(shape)
    passed = {ast.unparse(it) for call in recursive for it in find(ast.BinOp, call)}
    shape.rising = [name for name in parameters(function) if f"{name} + 1" in passed]
    shape.falling = [name for name in parameters(function) if f"{name} - 1" in passed]
    _add_tests(shape, cycle, {call.func for call in calls}, outline)
    return shape


def _loops_around(node: ast.AST, outline: Outline) -> list[LoopNode]:
    """Those of its own function that run it on each turn, innermost first."""
    loops: list[LoopNode] = []
    for parent in outline.ancestors(node):
        if isinstance(parent, Function):
            break
        if isinstance(parent, LoopNode):
            loops += [parent] * (node in (parent.ifs if isinstance(parent, ast.comprehension) else parent.body))
        elif isinstance(parent, COMPREHENSIONS):
            before = parent.generators.index(node) if isinstance(node, ast.comprehension) else None
            loops += reversed(parent.generators[:before])
        node = parent
    return loops


def _extensions(call: ast.Call, outline: Outline) -> list[ast.expr]:
    """What a generator yields that recurses first and then adds a queen. Being lazy, it too goes depth first."""
    loop = outline.parent[call]
    owner = outline.parent[loop]
    yielded: list[ast.expr] = []
    if isinstance(loop, ast.For):
        yielded = [it.value for it in find(ast.Yield, loop) if it.value]
    elif isinstance(owner, ast.GeneratorExp):
        yielded = [owner.elt]
    return [it for it in yielded if _loops_around(it, outline)[1:] == [loop]]


def _may_be_first_row(call: ast.Call, outline: Outline) -> bool:
    match _loops_around(call, outline):
        case [ast.For(target=ast.Name(id=name)) | ast.comprehension(target=ast.Name(id=name)) as loop, *_]:
            body = loop.body if isinstance(loop, ast.For) else [call]
            shown = [it for it in find(ast.Call, *body) if last_name(it) == "print"]
            return any(it.id == name for it in set(find(ast.Name, *body)) - set(find(ast.Name, *shown)))
    return False


def _line_after(descent: ast.expr, loop: LoopNode, outline: Outline) -> int:
    for node in outline.ancestors(descent) if not isinstance(loop, ast.comprehension) else ():
        if node is loop:
            break
        for _, block in ast.iter_fields(outline.parent[node]):
            if isinstance(node, ast.stmt) and isinstance(block, list) and node in block[:-1]:
                return int(block[block.index(node) + 1].lineno)
    return descent.lineno


def _add_last_row_loops(shape: Shape) -> None:
    """Some programs repeat the loop and its test for the last row, without the call."""
    main = next(iter(shape.loops.values()))
    if not isinstance(main.node, ast.For):
        return
    tests = {ast.dump(it.test) for it in find(ast.If, main.node)}
    for node in own_nodes(shape.function):
        if isinstance(node, ast.For) and node not in shape.loops and node not in ast.walk(main.node):
            same_test = any(ast.dump(it.test) in tests for it in find(ast.If, node))
            if same_test and ast.dump(node.iter) == ast.dump(main.node.iter) and main.node not in ast.walk(node):
                shape.loops[node] = Loop(node, main.choice, node.lineno, node.lineno, is_last_row=True)


def _add_tests(shape: Shape, cycle: list[Function], callees: set[ast.expr], outline: Outline) -> None:
    bits: dict[str, int] = {}
    choices = {name for loop in shape.loops.values() for name in loop.choice.names}
    # A scan of the board may count the queens that it has passed, and compare that with the row.
    scans = [it for it in own_nodes(shape.function) if isinstance(it, ast.For | ast.While) and it not in shape.loops]
    scans = [it for it in scans if set(outline.ancestors(it)) & set(shape.loops)]
    tallies = {it.id for it in find(ast.Name, *scans) if isinstance(it.ctx, ast.Store)}
    for scope in [*cycle, *(node for node, loop in shape.loops.items() if loop.is_outer)]:
        for test in (it for node in own_nodes(scope) for it in _conditions(node, callees)):
            if callees.intersection(ast.walk(test)):
                continue
            around = _loops_around(test, outline)
            # A test in a scan of the board comes out both ways in one turn, so only its line is of use.
            in_scan = bool(around) and around[0] not in shape.loops
            bit = 0 if in_scan else bits.setdefault(ast.dump(test), 1 << 2 * len(bits))
            in_loop = any(loop in shape.loops for loop in around)
            asks_depth = _asks_depth(test, choices | tallies if in_loop else set(), shape)
            shape.tests[test] = Test(test.lineno, bit, in_loop, asks_depth, bool(names(test) & choices))


def _conditions(node: ast.AST, callees: set[ast.expr]) -> Iterator[ast.expr]:
    match node:
        case ast.If(test=test) | ast.IfExp(test=test):
            yield from _operands(test)
        case ast.comprehension(ifs=tests):
            yield from (it for test in tests for it in _operands(test))
        case ast.BoolOp() if callees.intersection(ast.walk(node)):
            yield from _operands(node)


def _operands(test: ast.expr) -> list[ast.expr]:
    match test:
        case ast.BoolOp(values=values):
            return [it for value in values for it in _operands(value)]
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return _operands(operand)
    return [test]


def _asks_depth(test: ast.expr, varying: set[str], shape: Shape) -> bool:
    """Whether it is of the kind of `row == n - 1`, which asks if the board is complete."""
    if isinstance(test, ast.Call):
        return bool(ASKS_IF_COMPLETE.search(last_name(test)))
    if not isinstance(test, ast.Compare) or has((ast.In, ast.NotIn, ast.Is, ast.IsNot, ast.BitAnd), test):
        return False
    lengths = [call for call in find(ast.Call, test) if last_name(call) == "len"]
    if has(ast.Subscript, test) or len(lengths) < len(find(ast.Call, test)):
        return False
    if (names(test) - names(*lengths)) & varying and not has(ast.BitOr, test):
        return False
    # A flag, or a special case for the first row, is compared with 0 or 1.
    with_small = any(isinstance(it, ast.Constant) and it.value in (0, 1) for it in test.comparators)
    return not with_small or bool(names(test) & set(shape.falling))

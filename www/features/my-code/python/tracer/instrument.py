"""Adds probes to the syntax tree. They keep the lines, the values and the order of evaluation."""

import ast
from collections.abc import Callable
from functools import partial
from itertools import repeat
from types import CodeType, SimpleNamespace
from typing import Any

from .recorder import Recorder
from .result import Result
from .source import FILENAME, find, has, last_name
from .watch import Watch

PROBES = "__probes__"


def instrument(
    tree: ast.Module, watch: Watch, recorders: list[Recorder], result: Result
) -> tuple[CodeType, SimpleNamespace]:
    """Changes `tree`. The code expects the namespace as a builtin called `PROBES`."""
    prober = _Prober(watch, recorders, result)
    return compile(ast.fix_missing_locations(prober.visit(tree)), FILENAME, "exec", dont_inherit=True), prober.probes


class _Prober(ast.NodeTransformer):
    def __init__(self, watch: Watch, recorders: list[Recorder], result: Result) -> None:
        self.recorders = recorders
        self.result = result
        self.probes = SimpleNamespace(tick=watch.tick)

    def call(self, probe: Callable[..., object], *arguments: ast.expr) -> ast.expr:
        name = f"probe{len(vars(self.probes))}"
        setattr(self.probes, name, probe)
        return ast.Call(_attribute(name, ast.Load()), list(arguments), [])

    def visit(self, node: ast.AST) -> Any:
        is_slow = isinstance(node, ast.stmt) and _may_be_slow(node)
        self.generic_visit(node)
        if isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.Or(), [_tick(node.lineno), node.body])
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.UnaryOp(ast.Not(), _tick(node.target.lineno)))
        result = node
        for recorder in self.recorders:
            result = self.probed(node, result, recorder)
        if node in self.result.sources and isinstance(result, ast.expr):
            result = ast.copy_location(self.call(self.result.keep, result), node)
        if isinstance(node, ast.For | ast.While | ast.ExceptHandler) and isinstance(
            result, ast.For | ast.While | ast.ExceptHandler
        ):
            result.body.insert(0, _tick_statement(node))
        return [_tick_statement(node), result] if is_slow and isinstance(node, ast.stmt) else result

    def probed(self, original: ast.AST, node: ast.AST, recorder: Recorder) -> ast.AST:
        shape = recorder.shape
        if loop := shape.loops.get(original):
            if isinstance(node, ast.While):
                leave = ast.If(ast.UnaryOp(ast.Not(), node.test), [*node.orelse, ast.Break()], [])
                turns = self.call(partial(recorder.turns, loop, repeat(None)))
                return ast.copy_location(ast.For(_attribute("turn", ast.Store()), turns, [leave, *node.body], []), node)
            assert isinstance(node, ast.For | ast.comprehension)
            node.iter = ast.copy_location(self.call(partial(recorder.turns, loop), node.iter), node.iter)
        elif isinstance(original, ast.expr) and isinstance(node, ast.expr):
            if original in shape.tests:
                node = self.call(partial(recorder.test, shape.tests[original]), node)
            elif original in shape.descents:
                descend = partial(recorder.descend, original.lineno, shape.descents[original])
                node = ast.BoolOp(ast.Or(), [self.call(descend), node])
            elif original in shape.strays:
                node = ast.BoolOp(ast.Or(), [self.call(recorder.stray), node])
            ast.copy_location(node, original)
        return node


def _attribute(name: str, context: ast.expr_context) -> ast.Attribute:
    return ast.Attribute(ast.Name(PROBES, ast.Load()), name, context)


def _tick(line: int) -> ast.expr:
    return ast.Call(_attribute("tick", ast.Load()), [ast.Constant(line)], [])


def _tick_statement(node: ast.stmt | ast.ExceptHandler) -> ast.stmt:
    return ast.copy_location(ast.Expr(_tick(node.lineno)), node)


def _may_be_slow(statement: ast.stmt) -> bool:
    """Whether one run of its own expressions can take long. Ticking before the others too would double the cost."""
    parts = [it for it in ast.iter_child_nodes(statement) if not isinstance(it, ast.stmt | ast.ExceptHandler)]
    calls = {last_name(call) for call in find(ast.Call, *parts)}
    return bool(calls - {"abs", "len", "range"}) or has(
        (ast.Pow, ast.Mult, ast.LShift, ast.In, ast.NotIn, ast.Starred), *parts
    )

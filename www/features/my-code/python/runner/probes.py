"""Adds probes to the syntax tree. They keep the lines, the values and the order of evaluation."""

import ast
import re
from copy import deepcopy
from types import CodeType
from typing import Any

from .source import FILENAME, Outline

# The builtins through which probes reach the watch and the recorder, and the local that holds a running call's record.
TICK, RECORDER, CALL = "__tick__", "__recorder__", "__call_record__"
SIMPLE_STATEMENTS = (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete)


def compile_with_probes(tree: ast.Module, roles: list[str]) -> CodeType:
    """Changes `tree`. With no `roles`, it only adds the ticks that enforce the time limit."""
    probed = _Prober(Outline(tree).numbers if roles else {}, roles, _cached_functions(tree)).visit(tree)
    return compile(ast.fix_missing_locations(probed), FILENAME, "exec", dont_inherit=True)


def _cached_functions(tree: ast.Module) -> set[str]:
    functions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]
    return {it.name for it in functions if re.search("cache|memo", " ".join(map(ast.unparse, it.decorator_list)))}


def _call(name: str, *arguments: ast.expr | int | None) -> ast.Call:
    first, *attributes = name.split(".")
    function: ast.expr = ast.Name(first, ast.Load())
    for attribute in attributes:
        function = ast.Attribute(function, attribute, ast.Load())
    return ast.Call(function, [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments], [])


def _then(probe: ast.expr, value: ast.expr) -> ast.expr:
    """Returns an expression that runs `probe`, which must give `None`, and then gives `value`."""
    return ast.copy_location(ast.BoolOp(ast.Or(), [probe, value]), value)


def _statement(probe: ast.expr, beside: ast.stmt | ast.ExceptHandler) -> ast.stmt:
    return ast.copy_location(ast.Expr(probe), beside)


def _loaded(target: ast.expr) -> ast.expr:
    copy = deepcopy(target)
    for node in ast.walk(copy):
        if hasattr(node, "ctx"):
            node.ctx = ast.Load()
    return copy


class _Prober(ast.NodeTransformer):
    def __init__(self, numbers: dict[ast.AST, int], roles: list[str], cached: set[str]) -> None:
        self.numbers, self.roles, self.cached = numbers, roles, cached
        self.is_in_function = False
        self.is_in_search = False
        # Whether each statement here is followed by a look at the variables.
        self.looks = False

    def probed(self, node: ast.AST) -> int | None:
        """Returns the number of the node's site, if that site gets a probe."""
        number = self.numbers.get(node)
        return number if number is not None and self.roles[number] == "probe" else None

    def visit(self, node: ast.AST) -> Any:
        test = self.probed(Outline.test_key(node)) if isinstance(node, ast.expr) else None
        # A test that calls something may change a variable or print.
        may_act = test is not None and any(isinstance(it, ast.Call) for it in ast.walk(node))
        result = super().visit(node)
        if test is not None and isinstance(node, ast.expr):
            return ast.copy_location(_call(f"{self.record()}.test", test, result, node.lineno * may_act), node)
        if not isinstance(node, ast.stmt):
            return result
        is_whole_loop = isinstance(node, ast.For | ast.While) and not self.is_entered(node)
        if self.looks and (isinstance(node, SIMPLE_STATEMENTS) or is_whole_loop):
            return [result, _statement(_call(f"{CALL}.look", node.lineno), node)]
        # One call of a built-in function can take for ever, so the page is told its line beforehand.
        if not self.is_in_function and isinstance(node, SIMPLE_STATEMENTS) and not _is_text(node):
            return [_statement(_call(TICK, node.lineno), node), result]
        return result

    def record(self) -> str:
        return CALL if self.is_in_search else f"{RECORDER}.outside"

    def is_entered(self, loop: ast.AST) -> bool:
        return loop in self.numbers and self.roles[self.numbers[loop]] != "skip"

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        site, outer = self.probed(node), (self.is_in_function, self.is_in_search, self.looks)
        docstring, node.body = (node.body[:1], node.body[1:]) if _is_text(node.body[0]) else ([], node.body)
        self.is_in_function, self.is_in_search, self.looks = True, site is not None, site is not None
        self.generic_visit(node)
        self.is_in_function, self.is_in_search, self.looks = outer
        body = [_statement(_call(TICK, node.lineno), node), *node.body]
        if site is not None:
            item = ast.withitem(_call(f"{RECORDER}.enter", site), ast.Name(CALL, ast.Store()))
            body = [ast.copy_location(ast.With([item], body), node)]
        node.body = docstring + body
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        site, outer = self.probed(node), self.is_in_search
        self.is_in_search = outer or site is not None
        self.generic_visit(node)
        self.is_in_search = outer
        if site is not None:
            record = ast.NamedExpr(ast.Name(CALL, ast.Store()), _call(f"{RECORDER}.enter", site))
            node.body = _call(f"{RECORDER}.leave_lambda", record, node.lineno, node.body)
        node.body = _then(_call(TICK, node.lineno), node.body)
        return node

    def turn(self, site: int, line: int, target: ast.expr | None) -> ast.expr:
        return _call(f"{self.record()}.turn", site, line, *([_loaded(target)] if target else []))

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        site, outer = self.probed(node), self.looks
        probes: list[ast.expr] = [_call(TICK, node.lineno)]
        if site is not None:
            probes.append(self.turn(site, node.lineno, getattr(node, "target", None)))
        self.looks = outer and self.is_entered(node)
        self.generic_visit(node)
        self.looks = outer
        node.body[:0] = [_statement(probe, node) for probe in probes]
        return node

    visit_While = visit_For

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        site, line = self.probed(node), node.target.lineno
        probes = [_call(TICK, line), *([] if site is None else [self.turn(site, line, node.target)])]
        self.generic_visit(node)
        node.ifs[:0] = [ast.UnaryOp(ast.Not(), probe) for probe in probes]
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        # Without this tick, a bare `except:` could swallow the exception that stops the program.
        node.body.insert(0, _statement(_call(TICK, node.lineno), node))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if self.probed(node) is None or not self.is_in_search:
            return node
        is_cached = getattr(node.func, "id", getattr(node.func, "attr", "")) in self.cached
        return _then(_call(f"{CALL}.before_cached_call" if is_cached else f"{CALL}.before_call", node.lineno), node)

    def visit_Return(self, node: ast.Return | ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.is_in_search:
            probe = "returns" if isinstance(node, ast.Return) else "yields"
            node.value = ast.copy_location(_call(f"{CALL}.{probe}", node.lineno, node.value), node)
        return node

    visit_Yield = visit_Return


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)

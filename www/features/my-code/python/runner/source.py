"""Parses a program, and lists its sites for `src/program/outline.rs`."""

import ast
import re
import textwrap
from typing import Any

FILENAME = "main.py"
MAX_TEST_LENGTH = 80
# These functions call their first argument.
CALLERS = ("map", "filter", "partial", "reduce", "starmap")


def parse(source: str) -> ast.Module:
    """Repairs what copying does to a program, but only if Python refuses it. No line moves."""
    text = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
    try:
        return ast.parse(text, FILENAME)
    except SyntaxError:
        text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", re.sub("[\u200b\ufeff]", "", text))
        # A comment may stand left of the common indent.
        return ast.parse(textwrap.dedent(re.sub(r"(?m)^#.*", "", text)), FILENAME)


class Outline(ast.NodeVisitor):
    def __init__(self, tree: ast.Module) -> None:
        self.sites: list[dict[str, Any]] = []
        # The number of the site that each function, loop, test and call is.
        self.numbers: dict[ast.AST, int] = {}
        self.parent: int | None = None
        self.owner = ""
        self.used: set[tuple[int | None, str]] = set()
        self.visit(tree)

    def add(self, kind: str, node: ast.AST, span: ast.expr | ast.stmt, name: str, **more: object) -> int:
        lines = {"line": span.lineno, "lastLine": span.end_lineno}
        self.sites.append({"kind": kind, "parent": self.parent, "name": name, **lines, **more})
        return self.numbers.setdefault(node, len(self.sites) - 1)

    def visit_inside(self, parent: int | None, owner: str, *nodes: ast.AST) -> None:
        outer, self.parent, self.owner = (self.parent, self.owner), parent, owner
        for node in nodes:
            self.visit(node)
        self.parent, self.owner = outer

    def add_function(self, node: ast.FunctionDef | ast.Lambda, name: str, *body: ast.AST) -> None:
        names = [it.arg for it in node.args.posonlyargs + node.args.args]
        takes_self = names[:1] in (["self"], ["cls"])
        # A student may paste LeetCode's methods without their class.
        owner = self.owner or ("Solution" if takes_self and self.parent is None else "")
        names = names[takes_self:]
        more = {"detail": owner, "parameters": names, "required": max(0, len(names) - len(node.args.defaults))}
        self.visit_inside(self.add("function", node, node, name, **more), "", *body)

    def add_test(self, test: ast.expr) -> None:
        text = ast.unparse(test)
        # The key is a new object, because a test that is a call has a site as a call too.
        self.add("test", self.test_key(test), test, textwrap.shorten(text, MAX_TEST_LENGTH, placeholder=" …"))

    @staticmethod
    def test_key(test: ast.expr) -> ast.AST:
        key: ast.AST = vars(test).setdefault("as_test", ast.AST())
        return key

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.visit_inside(self.parent, node.name, *node.body)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        self.add_function(node, node.name, *node.body)

    def visit_Assign(self, node: ast.Assign) -> None:
        if isinstance(node.value, ast.Lambda) and isinstance(node.targets[0], ast.Name):
            self.add_function(node.value, node.targets[0].id, node.value.body)
        else:
            self.generic_visit(node)

    def visit_For(self, node: ast.For) -> None:
        self.visit(node.iter)
        loop = self.add("loop", node, node, ast.unparse(node.target), detail=ast.unparse(node.iter))
        self.sites[loop]["lastLine"] = node.body[-1].end_lineno
        self.visit_inside(loop, "", node.target, *node.body)
        self.visit_inside(self.parent, "", *node.orelse)

    def visit_While(self, node: ast.While) -> None:
        loop = self.add("loop", node, node, "", detail=ast.unparse(node.test))
        self.visit_inside(loop, "", node.test, *node.body)
        self.visit_inside(self.parent, "", *node.orelse)

    def visit_comprehending(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> None:
        outer = self.parent
        for part in node.generators:
            self.visit(part.iter)
            self.parent = self.add("loop", part, node, ast.unparse(part.target), detail=ast.unparse(part.iter))
            for test in part.ifs:
                self.add_test(test)
                self.visit(test)
        self.visit_inside(self.parent, "", *([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]))
        self.parent = outer

    visit_ListComp = visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_comprehending

    def visit_branching(self, node: ast.If | ast.IfExp) -> None:
        self.add_test(node.test)
        self.generic_visit(node)

    visit_If = visit_IfExp = visit_branching

    def visit_Call(self, node: ast.Call) -> None:
        passed = [it.value for it in node.keywords if it.arg == "target"]
        passed += node.args[:1] if ast.unparse(node.func).endswith(CALLERS) else []
        for key, callee in [(node, node.func), *((it, it) for it in passed)]:
            if isinstance(callee, ast.Name):
                self.add("call", key, node, callee.id)
            elif isinstance(callee, ast.Attribute):
                self.add("member-call", key, node, callee.attr)
        self.generic_visit(node)

    def visit_using(self, node: ast.Name | ast.Attribute) -> None:
        name = node.id if isinstance(node, ast.Name) else node.attr
        if (self.parent, name) not in self.used:
            self.used.add((self.parent, name))
            self.add("use", ast.AST(), node, name)
        self.generic_visit(node)

    visit_Name = visit_Attribute = visit_using

"""The program's functions, and which of them calls which."""

import ast
import builtins
from collections.abc import Iterator
from difflib import SequenceMatcher

from .source import Function, find, last_name, own_nodes


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.parent = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.functions = sorted(find(Function, tree), key=lambda function: function.lineno)
        self.classes = find(ast.ClassDef, tree)
        self.bound = {it.id for it in find(ast.Name, tree) if isinstance(it.ctx, ast.Store)}
        self.bound |= {it.arg for it in find(ast.arg, tree)} | {it.name for it in self.classes}
        self.bound |= {it.asname or it.name for it in find(ast.alias, tree)}
        self.bound |= {it.attr for it in find(ast.Attribute, tree) if isinstance(it.ctx, ast.Store)}
        scopes: list[ast.AST] = [tree, *self.functions]
        self.uses = {scope: {it for node in own_nodes(scope) for it in self.meant_by(node)} for scope in scopes}

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def scope(self, node: ast.AST) -> ast.AST:
        return next(it for it in self.ancestors(node) if isinstance(it, Function | ast.ClassDef | ast.Module))

    def meant_by(self, node: ast.AST) -> list[Function]:
        """The functions that a name may stand for."""
        if not isinstance(node, ast.Name | ast.Attribute) or not isinstance(node.ctx, ast.Load):
            return []
        name = last_name(node)
        namesakes = [it for it in self.functions if it.name == name]
        methods = [it for it in namesakes if isinstance(self.scope(it), ast.ClassDef)]
        if isinstance(node, ast.Attribute) and last_name(node.value) not in ("self", "cls"):
            return methods if getattr(self.parent[node], "func", None) is node else []
        for scope in self.ancestors(node) if namesakes else ():
            found = [it for it in namesakes if self.scope(it) is scope]
            if found and (isinstance(scope, ast.ClassDef) == isinstance(node, ast.Attribute) or not self.classes):
                return found
            if isinstance(node, ast.Name) and isinstance(scope, Function | ast.Module) and name in _variables(scope):
                return []
        constructors = [it for cls in self.classes if cls.name == name for it in cls.body if isinstance(it, Function)]
        return methods or [it for it in constructors if it.name == "__init__"] or self.misspelt(node)

    def misspelt(self, node: ast.Name | ast.Attribute) -> list[Function]:
        """The enclosing function, if this undefined name is called as that would be."""
        name, call, function = last_name(node), self.parent[node], self.scope(node)
        if not isinstance(call, ast.Call) or call.func is not node or not isinstance(function, Function):
            return []
        if name in self.bound or hasattr(builtins, name):
            return []
        alike = SequenceMatcher(None, name.lower(), function.name.lower()).ratio() > 0.7
        steps = {f"{it.arg} + 1" for it in function.args.args}
        return [function] if alike or any(ast.unparse(it) in steps for it in call.args) else []

    def reach(self, scope: ast.AST) -> set[Function]:
        reached: set[Function] = set()
        waiting = [scope]
        while waiting:
            new = self.uses[waiting.pop()] - reached
            reached |= new
            waiting += new
        return reached

    def cycles(self) -> list[list[Function]]:
        """Each group of functions that call one another, or a function that calls itself."""
        reach = {function: self.reach(function) for function in self.functions}
        groups = [[it for it in self.functions if it in reach[one] and one in reach[it]] for one in self.functions]
        return [group for one, group in zip(self.functions, groups, strict=True) if group and group[0] is one]


def _variables(scope: ast.AST) -> set[str]:
    nodes = list(own_nodes(scope))
    stored = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    return stored | {it.arg for it in nodes if isinstance(it, ast.arg)}

"""Gives the program the interpreter that it expects."""

import ast
import builtins
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any

from .console import Keyboard
from .probes import CALL
from .source import FILENAME

LEETCODE_MODULES = (
    "typing",
    "collections",
    "functools",
    "itertools",
    "math",
    "copy",
    "heapq",
    "bisect",
    "string",
    "operator",
    "re",
    "sys",
)
# Python's own limit, and the most that a program may raise it to.
USUAL_DEPTH, MAX_DEPTH = 1000, 20_000
BUILTINS = dict(vars(builtins))
set_recursion_limit = sys.setrecursionlimit


def missing_imports(tree: ast.Module, is_leetcode: bool) -> dict[str, Any]:
    """Returns what LeetCode would provide for the names that a program uses and never binds."""
    used: set[str] = set()
    bound = set(BUILTINS)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        else:
            bound.update(
                getattr(node, field, None) or "" for field in ("name", "asname", "arg") if field in node._fields
            )
    found: dict[str, Any] = {"xrange": range} if is_leetcode else {}
    # A script gets the names of `typing` alone, since it is often pasted from a LeetCode solution.
    for name in LEETCODE_MODULES if is_leetcode else LEETCODE_MODULES[:1]:
        if missing := used - bound - set(found):
            offered = vars(import_module(name))
            found |= {it: offered[it] for it in missing if it in offered and not isinstance(offered[it], ModuleType)}
            found |= {name: import_module(name)} if name in missing else {}
    return found


def _nothing(*_: object) -> int:
    return 0


def _locals() -> dict[str, Any]:
    return {name: value for name, value in sys._getframe(1).f_locals.items() if name != CALL}


def _run_threads_inline() -> None:
    """Pyodide has no threads. Programs for online judges start one only to get a deeper stack."""
    threading = import_module("threading")
    for name, replacement in ("start", lambda thread: thread.run()), ("join", _nothing):
        setattr(threading.Thread, name, replacement)
    vars(threading).update(stack_size=_nothing)


@contextmanager
def surroundings(name: str, source: str, keyboard: Keyboard, argv: list[str], extras: dict[str, Any]) -> Iterator[Any]:
    """Yields the globals of a new module called `name`."""
    module, real_main = ModuleType(name), sys.modules["__main__"]
    module.__file__ = FILENAME
    if "threading" in source:
        _run_threads_inline()

    def open_file(file: Any, *arguments: Any, **options: Any) -> Any:
        return keyboard if file in (0, "/dev/stdin") else BUILTINS["open"](file, *arguments, **options)

    def set_limit(limit: int) -> None:
        set_recursion_limit(min(max(limit, USUAL_DEPTH), MAX_DEPTH))

    vars(builtins).update(extras, input=keyboard.input, open=open_file, locals=_locals, exit=sys.exit, quit=sys.exit)
    vars(sys).update(stdin=keyboard, stdout=keyboard.output, stderr=io.StringIO(), argv=[FILENAME, *argv])
    vars(sys).update(setrecursionlimit=set_limit)
    vars(os).update(system=_nothing, _exit=sys.exit)
    vars(time).update(sleep=_nothing)
    sys.modules[name] = module
    # The runner's own frames must not take from the depth that the program may reach.
    set_limit(USUAL_DEPTH + 20)
    try:
        yield vars(module)
    finally:
        vars(builtins).update(BUILTINS)
        sys.modules["__main__"] = real_main

"""Gives the program the interpreter that it expects, and puts everything back afterwards."""

import ast
import builtins
import gc
import io
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any

from .console import Keyboard, Output
from .outline import Outline
from .source import FILENAME, find, names

LEETCODE_MODULES = ["sys", "re", "typing", "operator", "heapq", "copy", "math", "collections", "itertools", "functools"]
# Far more than a search needs. Recursion through C, as in `sum(...)`, must end before the browser's stack does.
MOST_FRAMES = 200


def leetcode_names(outline: Outline, is_bare: bool) -> dict[str, Any]:
    """What LeetCode provides. A script with no `Solution` gets the names of `typing` alone."""
    is_solution = is_bare or any(it.name == "Solution" for it in outline.classes)
    offered: dict[str, Any] = {"xrange": range} if is_solution else {}
    for name in LEETCODE_MODULES if is_solution else ["typing"]:
        module = import_module(name)
        offered |= {it: value for it, value in vars(module).items() if not isinstance(value, ModuleType)}
        offered[name] = module
    return {name: offered[name] for name in (names(outline.tree) - outline.bound - set(vars(builtins))) & set(offered)}


@contextmanager
def surroundings(
    outline: Outline, keyboard: Keyboard, output: Output, argv: list[str], extras: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    """Yields the program's globals."""
    main = ModuleType("__main__")
    imported = [it.name for node in find(ast.Import, outline.tree) for it in node.names] + LEETCODE_MODULES
    modules = {builtins, sys, os, time, threading, *(sys.modules[name] for name in imported if name in sys.modules)}
    saved = [(vars(module), dict(vars(module))) for module in modules]
    real_main, set_limit, limit = sys.modules["__main__"], sys.setrecursionlimit, sys.getrecursionlimit()
    depth, frame = 0, sys._getframe()
    while frame.f_back:
        depth, frame = depth + 1, frame.f_back
    try:
        vars(builtins).update(extras, input=keyboard.input, exit=sys.exit, quit=sys.exit)
        vars(sys).update(stdin=keyboard, stdout=output, stderr=io.StringIO(), argv=argv, setrecursionlimit=_nothing)
        vars(os).update(system=_nothing, _exit=sys.exit)
        vars(time).update(sleep=_nothing)
        vars(threading).update(Thread=_InlineThread, stack_size=_nothing)
        sys.modules["__main__"] = main
        main.__file__ = FILENAME
        set_limit(depth + MOST_FRAMES)
        yield vars(main)
    finally:
        set_limit(limit)
        # The program's finalizers must not run, or print, during the next one.
        vars(main).clear()
        gc.collect()
        for namespace, contents in saved:
            namespace.update(contents)
            for name in namespace.keys() - contents.keys():
                # A submodule is bound only when it is first imported.
                if not isinstance(namespace[name], ModuleType) or name in extras:
                    del namespace[name]
        sys.modules["__main__"] = real_main


def _nothing(*_: object) -> int:
    return 0


class _InlineThread(threading.Thread):
    """Pyodide has no threads. Programs for judges start one only to get a deeper stack."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        pass

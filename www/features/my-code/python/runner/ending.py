"""Words the exception that ended a run."""

import ast
import sys
from traceback import walk_tb
from typing import Any

from .source import FILENAME

MAX_CHARACTERS = 500
WINDOW_MODULES = ("turtle", "tkinter", "Tkinter", "_tkinter", "pygame", "PyQt5", "PyQt6", "wx", "matplotlib")


def wording(error: BaseException) -> str:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except BaseException:  # noqa: BLE001 (the student's own __str__ ran)
        message = ""
    # Pyodide adds lines of advice on installing packages.
    return ": ".join([type(error).__name__, *message.splitlines()[:1]])[:MAX_CHARACTERS]


def _is_misspelt(module: str) -> bool:
    from difflib import get_close_matches  # It is slow to import, and seldom needed.

    known = list(sys.stdlib_module_names)
    return module not in known and bool(get_close_matches(module, known, cutoff=0.85))


def ending(error: BaseException, tree: ast.Module, wants_input: bool) -> dict[str, Any]:
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    statements = [it for it in ast.walk(tree) if isinstance(it, ast.stmt) and it.lineno == line]
    if isinstance(error, SystemExit) and not isinstance(error.code, str):
        return {"kind": "finished"}
    imports = [it for it in statements if isinstance(it, ast.Import | ast.ImportFrom)]
    if isinstance(error, ModuleNotFoundError) and imports:
        names = [getattr(it, "module", None) or alias.name for it in imports for alias in it.names]
        name = next((it for it in names if it not in sys.modules), error.name or "").split(".")[0]
        if name in WINDOW_MODULES or not _is_misspelt(name):
            return {"kind": "unsupported", "line": line, "name": name, "needsWindow": name in WINDOW_MODULES}
    # After the end of the input, `readline` gives an empty text, which `int` or an unpacking then refuses.
    if wants_input and (
        isinstance(error, EOFError) or isinstance(error, ValueError | IndexError) and _reads(statements)
    ):
        return {"kind": "starved", "line": line}
    return {"kind": "crashed", "line": line, "error": wording(error)}


def _reads(statements: list[ast.stmt]) -> bool:
    return any(word in ast.unparse(it) for it in statements for word in ("input", "read", "stdin"))

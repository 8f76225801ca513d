"""Words the exception that ended a run."""

import ast
from traceback import walk_tb
from types import FrameType
from typing import Any

from .console import TICKS_OF_A_CHECK
from .source import FILENAME
from .watch import Watch

MOST_CHARACTERS = 500


def student_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    return [(frame, line) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]


def refusal_lines(tree: ast.Module) -> set[int]:
    return {it.lineno for it in ast.walk(tree) if isinstance(it, ast.Raise | ast.Assert)}


def ending(error: BaseException, watch: Watch, refusals: set[int]) -> dict[str, Any]:
    frames = student_frames(error)
    frame, line = frames[-1] if frames else (None, getattr(error, "lineno", None))
    only_checked = not watch.searches and watch.ticks <= TICKS_OF_A_CHECK
    if isinstance(error, SystemExit) and not only_checked:
        return {"kind": "finished"}
    on_purpose = line in refusals and not watch.searches and not isinstance(error, NotImplementedError | NameError)
    if isinstance(error, SystemExit) or on_purpose:
        return {"kind": "declined", "line": line, "error": _wording(error)}
    return {
        "kind": "crashed",
        "line": line,
        "error": _wording(error),
        "module": error.name if isinstance(error, ModuleNotFoundError) else None,
        "variables": watch.describer.variables(frame) if frame else [],
    }


def _wording(error: BaseException) -> str:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except BaseException:  # noqa: BLE001 (the student's own __str__ ran)
        message = ""
    # Pyodide adds lines of advice on installing packages.
    return ": ".join([type(error).__name__, *message.splitlines()[:1]])[:MOST_CHARACTERS]

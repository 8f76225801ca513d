"""One run of one program, from the request to the recording."""

import json
import warnings
from collections.abc import Callable
from typing import Any

from .console import Keyboard, Output, command_line
from .ending import ending, refusal_lines, student_frames
from .entry import EXPECTS, calls_nothing, find_entries
from .instrument import PROBES, instrument
from .moves import Reading
from .orientation import fills, is_flipped
from .outline import Outline
from .recorder import Recorder
from .result import Result
from .shape import find_shapes
from .size import constants, elect
from .source import FILENAME, parse
from .surroundings import leetcode_names, surroundings
from .watch import Watch


def follow(request_json: str, on_line: Callable[[int], None] | None = None) -> str:
    """Takes a `Request` and returns a `Recording`. `on_line` hears of each line's first run, and then now and again."""
    request = json.loads(request_json)
    recording: dict[str, Any] = dict.fromkeys(["n", "nLine", "entry", "expects", "search", "returned"])
    recording |= {"nFrom": "unknown", "entries": [], "printed": "", "again": False, "end": {"kind": "finished"}}
    watch = Watch(request["limits"], on_line)
    with warnings.catch_warnings(action="ignore"):
        try:
            # Some syntax errors, such as a `return` outside a function, show only on compiling.
            compile(parse(request["source"]), FILENAME, "exec", dont_inherit=True)
            run = _Run(request, watch)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            recording["end"] = ending(error, watch, set())
        else:
            recording |= run.execute()
            recording |= run.read()
    return json.dumps(recording, separators=(",", ":"))


class _Run:
    def __init__(self, request: dict[str, Any], watch: Watch) -> None:
        self.n: int = request["n"]
        self.watch = watch
        self.outline = outline = Outline(parse(request["source"]))
        shapes = find_shapes(outline)
        self.output = Output(watch)
        self.keyboard = Keyboard(outline, shapes, watch, self.output, self.n)
        self.argv = command_line(outline, self.n)
        self.constants = constants(outline)
        self.refusals = refusal_lines(outline.tree)
        self.entries = find_entries(outline, shapes, self.n) if calls_nothing(outline, shapes) else []
        self.chosen = next((it for it in self.entries if it.name == request.get("entry")), None)
        self.layouts = {it: {"by": request.get("by") or fills(it, outline), "flipped": is_flipped(it)} for it in shapes}
        self.recorders = [Recorder(shape, watch) for shape in shapes]
        self.extras = leetcode_names(outline, is_bare=bool(self.entries))
        self.unprinted = Result(outline, shapes)
        self.code, self.extras[PROBES] = instrument(outline.tree, watch, self.recorders, self.unprinted)
        self.n_from = "argv" if len(self.argv) > 1 else None
        # The functions that were running when an exception ended the program.
        self.interrupted: set[str] = set()

    def execute(self) -> dict[str, Any]:
        result: dict[str, Any] = {}
        with surroundings(self.outline, self.keyboard, self.output, self.argv, self.extras) as namespace:
            try:
                exec(self.code, namespace)  # noqa: S102
                # A script that prints its answer may define functions that it never needs.
                wanted = [it for it in self.entries[:1] if it.searches or it.method in EXPECTS or not self.output.parts]
                if entry := self.chosen or next(iter(wanted), None):
                    entries = [it.name for it in self.entries]
                    result = {"entry": entry.name, "entries": entries, "expects": EXPECTS.get(entry.method)}
                    self.n_from = "argument" if entry.takes(self.n) else self.n_from
                    value = entry.call(namespace)
                else:
                    value = None if self.output.parts else self.unprinted.value
                if value is not None:
                    text, room = repr(value), int(self.watch.limits["output"])
                    result["returned"] = text[:room]
                    if len(text) > room:
                        self.watch.stop("output")
            except BaseException as error:  # noqa: BLE001
                self.interrupted = {frame.f_code.co_name for frame, _ in student_frames(error)}
                if not self.watch.end and not (isinstance(error, EOFError) and self.keyboard.ran_out):
                    result["end"] = ending(error, self.watch, self.refusals)
            result["printed"] = "".join(self.output.parts)
            result |= {"end": self.watch.end} if self.watch.end else {}
        return result

    def read(self) -> dict[str, Any]:
        n_from = "input" if self.keyboard.gave_n else self.n_from
        given = self.n if n_from else None
        readings = sorted((Reading(it) for it in self.recorders if it.log), key=_likeness, reverse=True)
        n = elect(readings[0].size_votes() if readings else [], given, self.constants)
        if n is None:
            return {}
        result: dict[str, Any] = {"n": n, "nFrom": n_from, "again": any(it.recorder.restarted for it in readings[:1])}
        if n != given:
            result |= {"nFrom": "constant", "nLine": self.constants.get(n)}
        for reading in readings[:1]:
            if reading.is_sound(n):
                shape = reading.recorder.shape
                interrupted = shape.function.name in self.interrupted and not reading.recorder.restarted
                moves, variables = reading.moves(n, interrupted or self.watch.is_cut)
                search = {"name": shape.function.name, "base": reading.base(n), "moves": moves, "variables": variables}
                result["search"] = search | self.layouts[shape] | {"cut": self.watch.is_cut}
        return result


def _likeness(reading: Reading) -> tuple[bool, bool, int]:
    """Of several recursive functions that ran, the search chooses among numbers, turns some down, and comes first."""
    rejects = any(not turn.call_line for turn in reading.turns)
    return bool(reading.values) and reading.recorder.started, rejects, -reading.recorder.order

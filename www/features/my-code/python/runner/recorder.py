"""Writes the record that `src/program/record.rs` describes. The probes call this module."""

import json
import sys
from collections import Counter
from collections.abc import Callable
from types import FrameType
from typing import Any, Self

from .console import Output
from .values import argument, brief
from .variables import Variables
from .watch import Watch

EVENTS_PER_MESSAGE = 20_000
NO_VALUE = object()


class Unrecorded:
    """Takes the place of a `Call` while nothing is recorded."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, raised: object, *_: object) -> None:
        pass

    def look(self, line: int) -> None:
        pass

    def before_call(self, line: int) -> None:
        pass

    def before_cached_call(self, line: int) -> None:
        pass

    def turn(self, site: int, line: int, value: object = NO_VALUE) -> None:
        pass

    def test(self, site: int, value: object, line: int) -> object:
        return value

    def returns(self, line: int, value: object) -> object:
        return value

    def yields(self, line: int, value: object) -> object:
        return value


class Call(Unrecorded):
    """The record of one call. Number 0 is the program's own code around the search, which has no frame here."""

    def __init__(self, recorder: "Recorder", number: int, frame: FrameType | None, caller: "Call | None") -> None:
        self.recorder, self.number, self.frame, self.caller = recorder, number, frame, caller
        self.depth: int = caller.depth + 1 if caller else 0
        self.ending = ""
        # Whether a turn is under way that has not made a call. It has been counted as a step already.
        self.is_in_new_turn = False

    def write(self, event: str) -> None:
        recorder = self.recorder
        if not recorder.is_on:
            return
        if recorder.running is not self:
            recorder.running = self
            recorder.events.append(f"f {self.number}")
        recorder.events.append(event)

    def write_changes(self) -> None:
        recorder = self.recorder
        if recorder.is_on and len(recorder.output.parts) > recorder.parts_written:
            recorder.write_output()
        if recorder.keeps_variables and self.frame:
            recorder.write_variables(self.frame)

    def look(self, line: int) -> None:
        self.write(f"@ {line}")
        self.write_changes()

    def before_call(self, line: int) -> None:
        self.write(f"> {line}")
        self.write_changes()

    def before_cached_call(self, line: int) -> None:
        self.before_call(line)
        self.write(f"m {line}")

    def turn(self, site: int, line: int, value: object = NO_VALUE) -> None:
        self.recorder.count_steps(1)
        self.is_in_new_turn = True
        self.write(f"t {site}" if value is NO_VALUE else f"t {site} {brief(value)}")
        self.write_changes()

    def test(self, site: int, value: object, line: int) -> object:
        if line and self.frame and (self.recorder.keeps_variables or self.recorder.has_new_output()):
            self.before_call(line)
        outcome = bool(value)
        self.write(f"? {site} {+outcome}")
        return outcome

    def returns(self, line: int, value: object) -> object:
        self.look(line)
        self.ending = f"r {line}" if value is None else f"r {line} {brief(value)}"
        return value

    def yields(self, line: int, value: object) -> object:
        self.write(f"y {line} {brief(value)}")
        self.recorder.outside.write("")
        return value

    def __exit__(self, raised: object, *_: object) -> None:
        self.write("x" if raised else self.ending or "r 0")
        # The frame holds this object, and the cycle would keep the frame's variables alive.
        self.frame = None
        if self.caller:
            self.recorder.running = self.caller
            if not raised:
                self.caller.write_changes()
            if self.depth == 1:
                self.recorder.search_end = len(self.recorder.output.parts)


class Recorder:
    def __init__(self, names: list[str], output: Output, watch: Watch, on_record: Callable[[str], None]) -> None:
        self.output, self.watch, self.limits, self.on_record = output, watch, watch.limits, on_record
        self.variables = Variables(names)
        self.events: list[str] = []
        self.running = self.outside = Call(self, 0, None, None)
        self.calls: Counter[int] = Counter()
        self.call_count = self.steps = self.variable_text = self.parts_written = 0
        # How many parts of the output had been printed when the search ended.
        self.search_end = 0
        self.is_counting = self.is_on = self.keeps_variables = self.is_cut = False

    def start(self) -> None:
        self.is_counting = self.is_on = self.keeps_variables = True

    def stop(self) -> None:
        self.send()
        self.is_counting = self.is_on = self.keeps_variables = False

    def cut(self) -> None:
        """Past a limit the program runs on unrecorded, since it may be right and merely long."""
        self.stop()
        self.is_counting = self.is_cut = True
        self.watch.restart()

    def send(self) -> None:
        if self.events:
            self.on_record("\n".join(self.events))
            self.events.clear()

    def count_steps(self, count: int) -> None:
        if not self.is_on:
            return
        self.steps += count
        self.watch.recorded += count
        if self.steps > self.limits["steps"]:
            self.cut()
        elif len(self.events) > EVENTS_PER_MESSAGE:
            self.send()
        if self.keeps_variables and (
            self.steps > self.limits["stepsWithVariables"] or self.variable_text > self.limits["variableText"]
        ):
            self.keeps_variables = False
            self.events.append("v")

    def has_new_output(self) -> bool:
        return len(self.output.parts) > self.parts_written

    def write_output(self) -> None:
        text = "".join(self.output.parts[self.parts_written :])
        self.parts_written = len(self.output.parts)
        self.events.append(f"p {json.dumps(text, ensure_ascii=False)}")

    def write_variables(self, frame: FrameType) -> None:
        self.watch.looks += 1
        try:
            lines = self.variables.changes(frame)
        except Exception:  # noqa: BLE001 (a failure to draw a value must not be taken for the program's crash)
            return
        self.events += lines
        self.variable_text += sum(map(len, lines))

    def enter(self, site: int) -> Unrecorded:
        if self.is_counting:
            self.calls[site] += 1
        caller = self.running
        self.count_steps(2 - caller.is_in_new_turn)
        if self.is_on and caller.depth == self.limits["depth"]:
            self.cut()
        if not self.is_on:
            return UNRECORDED
        frame = sys._getframe(1)
        code, values = frame.f_code, frame.f_locals
        if caller.depth == 0:
            self.variables.start_at(frame)
            caller.write_changes()
        names = [it for it in code.co_varnames[: code.co_argcount] if it not in ("self", "cls")]
        self.events.append(f"c {site} [{', '.join([argument(values[it]) for it in names])}]")
        self.call_count += 1
        caller.is_in_new_turn = False
        self.running = Call(self, self.call_count, frame, caller)
        self.running.write_changes()
        return self.running

    def leave_lambda(self, call: Unrecorded, line: int, value: Any) -> Any:
        call.returns(line, value)
        call.__exit__(None)
        return value


UNRECORDED = Unrecorded()

"""Enforces the limits, and tells the page which line is running."""

import sys
from collections.abc import Callable
from time import monotonic
from types import FrameType
from typing import Any, NoReturn

from .source import FILENAME
from .variables import Describer

TICKS_PER_LOOK = 64
SECONDS_PER_REPORT = 0.1


class Halt(BaseException):
    """Unwinds the program. Every later tick raises it again, so no handler can hold it."""


def student_frame() -> FrameType | None:
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame


class Watch:
    def __init__(self, limits: dict[str, float], on_line: Callable[[int], None] | None) -> None:
        self.limits = limits
        self.on_line = on_line
        self.describer = Describer()
        self.end: dict[str, Any] | None = None
        self.ticks = self.steps = 0
        self.is_cut = False
        self.searches = 0
        self.reported: set[int] = set()
        self.reported_at = monotonic()
        self.deadline = self.reported_at + limits["seconds"]

    def tick(self, line: int) -> None:
        """Runs on each turn of any loop, in each handler, and before each statement that may be slow."""
        self.ticks += 1
        if line in self.reported and self.ticks % TICKS_PER_LOOK:
            return
        if self.end:
            raise Halt
        now = monotonic()
        if now > self.deadline:
            self.stop("seconds", line)
        if now > self.reported_at + SECONDS_PER_REPORT:
            self.reported_at = now
            self.reported.clear()
        if line not in self.reported:
            self.reported.add(line)
            if self.on_line:
                self.on_line(line)

    def step(self) -> None:
        self.steps += 1

    def has_room(self) -> bool:
        """Past the limit of steps a program runs on unrecorded, since it may be right and merely long."""
        self.is_cut = self.steps >= self.limits["steps"]
        return not self.is_cut

    def stop(self, limit: str, line: int | None = None) -> NoReturn:
        frame = student_frame()
        variables = self.describer.variables(frame) if frame else []
        self.halt({"kind": "stopped", "line": line or frame and frame.f_lineno, "limit": limit, "variables": variables})

    def halt(self, end: dict[str, Any]) -> NoReturn:
        self.end = self.end or end
        self.reported.clear()
        raise Halt

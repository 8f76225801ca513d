"""Notes each turn of a search's loop while the program runs. `moves.py` reads the notes afterwards."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from inspect import CO_GENERATOR
from types import CodeType, FrameType
from typing import Any, TypeVar

from .shape import Loop, Shape, Test
from .size import LARGEST, votes_in_scope
from .source import FILENAME
from .variables import Variables, visible
from .watch import Watch

Value = TypeVar("Value")
PLAIN = (bool, int, list, set, tuple, dict, str, type(None))
UNREAD = object()
SMALLEST_REAL = 4


@dataclass(slots=True, eq=False)
class Turn:
    loop: Loop
    level: int
    value: Any
    undo_line: int
    call_line: int = 0
    # The call went on to a loop of its own.
    opened: bool = False
    # The loop went on, rather than being left in this turn.
    ended: bool = False
    # Of the tests before the call, and of those in the call before its loop. See `Test.bit`.
    outcomes: int = 0
    last_test: Test | None = None
    depth_line: int = 0
    # A test has named the choice. A counter that moves on after that no longer tells it.
    settled: bool = False
    before: Variables | None = None
    after: Variables | None = None


class Recorder:
    def __init__(self, shape: Shape, watch: Watch) -> None:
        self.shape = shape
        self.watch = watch
        self.log: list[Turn] = []
        self.current: Turn | None = None
        self.outer: Loop | None = None
        self.started = self.restarted = self.strayed = self.suspended = False
        self.order = 0
        self.first_range = range(0)
        self.first_level: object = None
        self.votes: list[int] = []

    def turns(self, loop: Loop, items: Iterable[Value]) -> Iterable[Value]:
        """Stands in for the loop's iterable."""
        if self.watch.is_cut:
            return items
        parent = self.current
        offered = items[: LARGEST + 1] if isinstance(items, range) else range(0)
        if self.started and not (parent and parent.call_line and not loop.is_outer):
            self.restarted |= not loop.is_outer
            # A script that runs through the sizes is followed at the first that has a real search.
            was_trivial = 0 < len(self.first_range) < min(len(offered), SMALLEST_REAL)
            if parent or loop.is_outer or self.outer or not was_trivial:
                return items
            self.started = False
        if loop.is_outer:
            self.outer, self.first_range, self.log = loop, offered, []
            return self.noting(loop, iter(items), None)
        if not self.started:
            if not (parent and parent.call_line and _is_first_row(self.first_range, offered)):
                parent = self.outer = self.current = None
                self.log = []
            self.start(loop, offered, sys._getframe(1))
        if parent:
            parent.opened = True
        return self.noting(loop, iter(items), parent)

    def start(self, loop: Loop, offered: range, frame: FrameType) -> None:
        self.started = True
        self.order = self.watch.searches = self.watch.searches + 1
        self.first_range = offered
        self.suspended = bool(frame.f_code.co_flags & CO_GENERATOR)
        self.first_level = next((frame.f_locals.get(name) for name in self.shape.rising), None)
        self.votes = votes_in_scope(visible(frame), [_peek(bound, frame) for bound in loop.bounds])

    def noting(self, loop: Loop, items: Iterator[Value], parent: Turn | None) -> Iterator[Value]:
        level = parent.level + 1 if parent else 0
        choice = loop.choice
        for item in items:
            if not self.watch.has_room():
                self.current = None
                yield item
                continue
            if loop.is_outer and loop is not self.outer:
                yield item
                continue
            value: Any = tuple(item) if isinstance(item, list) else item
            if choice.expression:
                value = UNREAD
            else:
                self.watch.step()
                if choice.pool:
                    value = _peek(f"{choice.pool}[{item}]", sys._getframe(1))
            turn = self.current = Turn(loop, level, value, loop.undo_line)
            self.log.append(turn)
            try:
                yield item
                turn.ended = True
            finally:
                # Also reached when the loop is left, since Python then drops this generator.
                self.current = parent
                if turn.call_line or turn.depth_line or not turn.before:
                    turn.after = self.snapshot(sys._getframe().f_back)
        if not parent:
            self.suspended = False

    def test(self, test: Test, value: Value) -> Value:
        turn = self.current
        if turn and not turn.opened and test.in_loop != bool(turn.call_line):
            if turn.loop.choice.expression and test.in_loop and (test.names_choice or turn.value is UNREAD):
                turn.settled = False
                self.read(turn, sys._getframe(1))
                turn.settled = test.names_choice
            if type(value) in PLAIN:
                turn.outcomes |= test.bit << bool(value)
            turn.last_test = test
            if test.asks_depth and test.in_loop:
                turn.depth_line = test.line
                self.read(turn, sys._getframe(1))
        return value

    def descend(self, line: int, undo_line: int) -> None:
        if turn := self.current:
            self.watch.step()
            self.read(turn, sys._getframe(1))
            turn.call_line, turn.undo_line = line, undo_line

    def stray(self) -> None:
        self.strayed = True

    def read(self, turn: Turn, frame: FrameType) -> None:
        expression = turn.loop.choice.expression
        if expression and not turn.settled:
            if turn.value is UNREAD:
                self.watch.step()
            turn.value = _peek(expression, frame)
        turn.before = self.snapshot(frame)

    def snapshot(self, frame: FrameType | None) -> Variables | None:
        wanted = self.watch.steps <= self.watch.limits["stepsWithVariables"]
        if wanted and frame and frame.f_code.co_filename == FILENAME:
            return self.watch.describer.variables(frame)
        return None


def _is_first_row(outer: range, inner: range) -> bool:
    """Whether an outer loop offers the squares of a row, or half of them, and not sizes or repeats."""
    if not outer or not inner:
        return bool(outer) and outer[0] == 0
    return outer[0] == inner[0] and len(inner) // 2 <= len(outer) <= len(inner)


@lru_cache(maxsize=256)
def _compiled(expression: str) -> CodeType:
    return compile(expression, "<peek>", "eval")


def _peek(expression: str, frame: FrameType) -> Any:
    try:
        return eval(_compiled(expression), frame.f_globals, frame.f_locals)
    except Exception:  # noqa: BLE001 (a failed look must not disturb the program)
        return None

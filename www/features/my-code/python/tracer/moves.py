"""Reads a recorder's turns as placements, rejections and undos."""

import ast
from functools import reduce
from operator import or_
from typing import Any

from .recorder import UNREAD, Recorder, Turn
from .variables import Variables


class Reading:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.turns = [turn for turn in recorder.log if turn.value is not UNREAD]
        self.values = _numbers(self.turns)
        self.deepest = max((turn.level for turn in self.turns), default=0)
        tests = recorder.shape.tests.values()
        depth = reduce(or_, (3 * test.bit for test in tests if test.asks_depth), 0)
        early = reduce(or_, {turn.outcomes for turn in self.turns if turn.level < self.deepest}, 0)
        passed = reduce(or_, {turn.outcomes for turn in self.turns if turn.opened}, 0)
        # The outcomes of tests of depth that only the deepest level has.
        self.completing = depth & ~early
        self.failed_early = early & ~passed
        # The outcomes that never led a level deeper, though their opposites did.
        self.failing = reduce(or_, (3 * test.bit for test in tests if 3 * test.bit & passed), 0) & ~passed & ~depth

    def size_votes(self) -> list[int]:
        if not self.values:
            return self.recorder.votes
        width = len(self.recorder.first_range) or max(self.values) - min(self.values) + 1
        is_square = width == self.deepest + 1 and any(
            turn.call_line or self.completes(turn) for turn in self.turns if turn.level == self.deepest
        )
        return self.recorder.votes + [width] * (6 if is_square else 2 if self.recorder.first_range else 1)

    def completes(self, turn: Turn) -> bool:
        repeats_loop = turn.loop.is_last_row and turn.outcomes
        return bool(turn.outcomes & self.completing or repeats_loop) and not turn.outcomes & self.failing

    def base(self, n: int) -> int:
        offered = self.recorder.first_range
        values = [*(self.values or ()), *offered[:1], *offered[-1:]]
        if min(values) < 1 or all(turn.loop.choice.is_bit for turn in self.turns):
            return 0
        return int(max(values) >= n or self.recorder.first_level == 1)

    def is_sound(self, n: int) -> bool:
        """Whether the turns can be squares of one search, a level a call."""
        recorder = self.recorder
        if not self.values or recorder.strayed or not all(-n <= value <= n + 1 for value in self.values):
            return False
        if recorder.outer:
            return (recorder.started or n == 1) and not any(it.call_line and it.level >= n for it in self.turns)
        # Any two of these signs mean that it was handed queens which were never seen being placed.
        starts_lower = isinstance(recorder.first_level, int) and recorder.first_level > self.base(n)
        rejects_at_once = n > 1 and any(it.level == 0 and it.ended and not it.call_line for it in self.turns)
        goes_nowhere = n > 1 and self.deepest == 0
        return starts_lower + recorder.restarted + (rejects_at_once or goes_nowhere and recorder.restarted) < 2

    def tests_on_entry(self, n: int) -> bool:
        """Whether a call tests the queen that it is handed, and returns at once if that is attacked."""
        if not self.recorder.first_range and not self.recorder.outer:
            return False
        for turn in self.turns:
            if turn.call_line and not turn.opened and turn.ended and turn.last_test and not turn.last_test.in_loop:
                if not self.completes(turn):
                    return turn.level < n - 1 or n == 2 and all(it.call_line for it in self.turns)
                # After a solution, such a return may only mean that the program has had enough.
                break
        return False

    def passes_on_entry(self, turn: Turn) -> bool:
        if self.completing or self.deepest < 2:
            return self.completes(turn)
        return turn.level == self.deepest and not turn.outcomes & self.failed_early

    def moves(self, n: int, interrupted: bool) -> tuple[list[list[Any]], list[Variables]]:
        moves: list[list[Any]] = []
        snapshots: list[Variables] = []
        standing: list[tuple[Turn, int]] = []

        def add(kind: str, turn: Turn, value: int, line: int, variables: Variables | None) -> None:
            moves.append([kind, turn.level, value, line, -1 if variables is None else len(snapshots)])
            if variables is not None:
                snapshots.append(variables)

        def undo_to(level: int) -> None:
            while standing and standing[-1][0].level >= level:
                turn, value = standing.pop()
                add("undo", turn, value, turn.undo_line, turn.after)

        base, on_entry = self.base(n), self.tests_on_entry(n)
        for turn, value in zip(self.turns, self.values or (), strict=True):
            cut_short = interrupted and not turn.ended and turn is self.turns[-1]
            test = turn.last_test
            if turn.call_line:
                placed = not on_entry or turn.opened or cut_short or self.passes_on_entry(turn)
            else:
                placed = turn.level == self.deepest < n and self.completes(turn)
            # A turn that leaves the loop without looking at its square, as `if found: break` does, rejects nothing.
            tested = test and test.names_choice and not test.asks_depth and not isinstance(turn.loop.node, ast.While)
            looked = turn.ended or turn.call_line or tested
            if placed:
                undo_to(turn.level)
                standing.append((turn, value - base))
                line = turn.call_line or turn.depth_line or turn.loop.line
                add("place", turn, value - base, line, turn.before or turn.after)
            elif looked and not cut_short and turn.level < n:
                undo_to(turn.level)
                add("reject", turn, value - base, test.line if test else turn.loop.line, turn.before or turn.after)
        if not interrupted and not self.recorder.suspended:
            undo_to(0)
        return moves, snapshots


def _numbers(turns: list[Turn]) -> list[int] | None:
    """Each turn's choice as a place along its row, before the base is taken off."""
    values = [turn.value for turn in turns]
    if all(isinstance(value, tuple) and value for value in values):
        values = _from_sequences(turns)
    if not values or not all(type(value) is int for value in values):
        return None
    single_bits = [value > 0 and value.bit_count() == 1 for value in values]
    if all(single_bits) and max(values) >= 4 and not any(turn.loop.counts for turn in turns):
        return [value.bit_length() - 1 for value in values]
    if any(turn.loop.choice.is_bit and not single for turn, single in zip(turns, single_bits, strict=True)):
        return None
    return [it.bit_length() - 1 if turn.loop.choice.is_bit else it for turn, it in zip(turns, values, strict=True)]


def _from_sequences(turns: list[Turn]) -> list[Any]:
    """A loop may offer squares as pairs, or whole boards with one more queen."""
    if all(len(turn.value) == turn.level + 1 for turn in turns):
        return [turn.value[-1] for turn in turns]
    for slot in (0, 1) if all(len(turn.value) == 2 for turn in turns) else ():
        if any(all(turn.value[slot] == turn.level + base for turn in turns) for base in (0, 1)):
            return [turn.value[1 - slot] for turn in turns]
    return []

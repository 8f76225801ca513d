"""Copies and writes the program's values. It runs none of the program's code, such as a `__repr__`."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Sized
from itertools import islice
from typing import Any

SCALARS = frozenset([int, str, bool, float, type(None)])
COLLECTIONS = (list, tuple, set, frozenset, dict, deque)
MAX_DEPTH = 4
# A collection with more items, or a longer text, is recorded as its length and its last items.
MAX_ITEMS, MAX_CHARACTERS, LAST_ITEMS = 400, 1500, 3
MAX_ARGUMENT_CHARACTERS = 40


def is_own_object(value: object) -> bool:
    return type(value).__module__ in ("__main__", "solution") and hasattr(value, "__dict__")


class Opaque:
    """Stands for an object in a copy. It is equal only to that object itself."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return other is self.value

    def __hash__(self) -> int:
        return id(self.value)

    def __repr__(self) -> str:
        fields = vars(self.value).values() if is_own_object(self.value) else ()
        shown = [str(it)[:12] for it in fields if type(it) in (int, str)][:2]
        words = " ".join([type(self.value).__name__, *shown])
        return f"<{' '.join(words.replace('>', ' ').split())}>"


class Long:
    """Stands for a long collection, and is equal to one that has the same length and the same last items."""

    def __init__(self, value: Sized) -> None:
        self.length = len(value)
        self.last = copy_of(value[-LAST_ITEMS:], 1) if type(value) is list else []
        if len(repr(self.last)) > MAX_CHARACTERS:
            self.last = []

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, COLLECTIONS) or len(other) != self.length:
            return False
        return not self.last or type(other) is list and self.last == other[-LAST_ITEMS:]

    def __repr__(self) -> str:
        return f"#{self.length}{self.last}"


def copy_of(value: Any, depth: int = 0) -> Any:
    """Returns a copy that stays equal to `value` until that changes, and whose `repr` is safe to call."""
    if type(value) in SCALARS:
        return value
    if not isinstance(value, COLLECTIONS) or depth == MAX_DEPTH:
        return Opaque(value)
    if len(value) > MAX_ITEMS:
        return Long(value)
    if isinstance(value, dict):
        return {copy_of(key, depth + 1): copy_of(item, depth + 1) for key, item in dict.items(value)}
    kind = type(value) if type(value) in COLLECTIONS else next(it for it in COLLECTIONS if isinstance(value, it))
    if SCALARS.issuperset(map(type, value)):
        return kind(value)
    return kind([copy_of(item, depth + 1) for item in value])


def text_of(copy: object, most: int = MAX_CHARACTERS) -> str:
    """Writes a copy in about `most` characters. A set is sorted, so that its items keep their places."""
    try:
        if type(copy) is set and copy and len({*map(type, copy)}) == 1 and type(next(iter(copy))) in (int, str):
            return f"{{{repr(sorted(copy))[1:-1]}}}"
        return repr(copy[:most] + "…" if type(copy) is str and len(copy) > most else copy)
    except ValueError:
        return "<huge int>"


def brief(value: object) -> str:
    """Writes a value that a loop tries, or that a call returns or yields."""
    if type(value) is int and -(2**62) < value < 2**62 or value is True or value is False:
        return str(value)
    is_long = isinstance(value, COLLECTIONS) and len(value) > MAX_ARGUMENT_CHARACTERS
    text = "" if is_long else text_of(copy_of(value), MAX_ARGUMENT_CHARACTERS)
    return f"#{len(value)}[]" if isinstance(value, COLLECTIONS) and not 0 < len(text) < 120 else text


def argument(value: object) -> str:
    """Writes an argument, or `_` for a collection. A pair such as a square is short enough to write."""
    is_pair = type(value) is tuple and len(value) == 2 and SCALARS.issuperset(map(type, value))
    return "_" if (isinstance(value, COLLECTIONS) or callable(value)) and not is_pair else brief(value)


def as_json(value: object, most: int) -> str:
    """Writes a returned value. A tuple, a set or a generator is a list to LeetCode too."""

    def plain(other: object) -> object:
        return list(islice(other, most)) if isinstance(other, Iterable) else repr(Opaque(other))

    if isinstance(value, Iterator):
        value = plain(value)
    try:
        return json.dumps(value, default=plain, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    except (ValueError, TypeError, RecursionError):
        return json.dumps(text_of(copy_of(value)))

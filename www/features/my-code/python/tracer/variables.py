"""Shows a frame's variables. It never runs the student's `__repr__`, which could fail, hang or change something."""

import marshal
from collections import deque
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

from .source import FILENAME

Variables = list[tuple[str, str]]
MOST_VARIABLES = 10
MOST_CHARACTERS = 120
MOST_ITEMS = 40
MOST_BYTES = 5000
BIG = 1 << 30


def visible(frame: FrameType) -> dict[str, Any]:
    """The frame's locals, the attributes of `self`, and the globals that its code names."""
    found = dict(frame.f_locals.items())
    code, caller = frame.f_code, frame.f_back
    if code.co_name[0] == "<" and caller and caller.f_code.co_filename == FILENAME:
        found = visible(caller) | found
    if "self" in found:
        attributes = getattr(found.pop("self"), "__dict__", {})
        for name in sorted(attributes, key=code.co_names.__contains__, reverse=True):
            found[f"self.{name}"] = attributes[name]
    shared = frame.f_globals
    for name in code.co_names:
        if name in shared:
            found.setdefault(name, shared[name])
    return found


class Describer:
    """Runs at every step, so it works hard to avoid `describe`."""

    def __init__(self) -> None:
        self.texts: dict[bytes, str] = {}
        # By a list's id, how many of its items last filled the text.
        self.enough: dict[int, int] = {}

    def variables(self, frame: FrameType) -> Variables:
        shown = []
        for name, value in visible(frame).items():
            if type(value) is int and -BIG < value < BIG:
                shown.append((name, str(value)))
            elif not (callable(value) or name.startswith(("__", ".")) or isinstance(value, ModuleType)):
                shown.append((name, self.text(value)))
        return shown[:MOST_VARIABLES]

    def text(self, value: Any) -> str:
        if type(value) is not list:
            return self.whole(value)
        count = self.enough.get(id(value), 1 if value and type(value[0]) is list else MOST_ITEMS)
        text = self.whole(value[:count])
        while len(text) <= MOST_CHARACTERS and count < len(value):
            count = self.enough[id(value)] = count + 1
            text = self.whole(value[:count])
        return text

    def whole(self, value: Any) -> str:
        kind = type(value)
        if (
            kind is set
            and len(value) < MOST_ITEMS
            and set(map(type, value)) == {int}
            and -BIG < min(value) <= max(value) < BIG
        ):
            return _cut(repr(value), MOST_CHARACTERS)
        if kind not in (list, tuple, dict) or len(value) > MOST_ITEMS:
            return describe(value, MOST_CHARACTERS)
        try:
            # Only built-in values pass. Most recur, and this key costs far less than their text.
            key = marshal.dumps(value, 2)
            if len(key) > MOST_BYTES:
                return describe(value, MOST_CHARACTERS)
            if key not in self.texts:
                self.texts[key] = _cut(repr(value), MOST_CHARACTERS)
            return self.texts[key]
        except ValueError:
            return describe(value, MOST_CHARACTERS)


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[:room] + "…"


def describe(value: Any, room: int) -> str:
    """The start of a `repr`, at a cost that does not grow with the value."""
    kind = type(value)
    if room <= 0 or kind is int and value.bit_length() > 4 * MOST_CHARACTERS:
        return "…"
    if kind in (int, bool, float, complex, range, type(None)):
        text = repr(value)
    elif kind in (str, bytes, bytearray):
        text = repr(value[:room])
    elif isinstance(value, dict):
        pairs = islice(dict.items(value), MOST_ITEMS)
        text = "{" + _join([(f"{describe(key, room // 2)}: ", it) for key, it in pairs], room) + "}"
    elif base := next((it for it in (list, tuple, set, frozenset, deque) if isinstance(value, it)), None):
        items = [("", it) for it in islice(base.__iter__(value), MOST_ITEMS + 1)]
        inside = _join(items, room)
        if base is tuple:
            text = f"({inside}{',' * (len(items) == 1)})"
        elif base in (set, frozenset):
            text = f"{{{inside}}}" if items else "set()"
        else:
            text = f"[{inside}]"
    else:
        fields = islice(getattr(value, "__dict__", {}).items(), MOST_ITEMS) if kind.__dictoffset__ else ()
        text = f"{kind.__name__}({_join([(f'{name}=', it) for name, it in fields], room - 10) or '…'})"
    return _cut(text, room)


def _join(items: list[tuple[str, Any]], room: int) -> str:
    texts = []
    for label, item in items:
        texts.append(label + describe(item, room - 4))
        room -= len(texts[-1]) + 2
        if room <= 0:
            break
    return ", ".join(texts)

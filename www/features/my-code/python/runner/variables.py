"""Finds which of the variables that a call can see have changed."""

from collections.abc import Mapping
from types import FrameType
from typing import Any

from .probes import CALL
from .source import FILENAME
from .values import COLLECTIONS, MAX_CHARACTERS, SCALARS, Long, Opaque, copy_of, is_own_object, text_of

UNSEEN = Opaque(object())


def _is_data(value: object) -> bool:
    return type(value) in SCALARS or isinstance(value, COLLECTIONS)


class Variables:
    def __init__(self, names: list[str]) -> None:
        # The names that the search and its helpers use.
        self.names = names
        # Where those names are found outside the search's own frames.
        self.shared: list[tuple[str, Mapping[str, Any]]] = []
        # The names that hold an instance of one of the program's classes. Its fields are variables too.
        self.objects: set[str] = set()
        self.copies: dict[str, Any] = {}
        self.texts: dict[str, str] = {}

    def start_at(self, frame: FrameType) -> None:
        """Finds the variables of the functions around `frame` and of the module."""
        scopes: list[Mapping[str, Any]] = []
        outer = frame.f_back
        while outer:
            code = outer.f_code
            if code.co_filename == FILENAME and frame.f_code.co_qualname.startswith(f"{code.co_qualname}.<locals>"):
                scopes.append(outer.f_locals)
            outer = outer.f_back
        scopes.append(frame.f_globals)
        found = ((name, next((it for it in scopes if name in it), None)) for name in self.names)
        shown = ((name, scope) for name, scope in found if scope and name not in frame.f_code.co_varnames)
        self.shared = [(name, scope) for name, scope in shown if _is_data(scope[name]) or is_own_object(scope[name])]

    def changes(self, frame: FrameType) -> list[str]:
        """Returns a line of the record for each variable that has changed since the last call."""
        visible = {name: scope.get(name) for name, scope in self.shared}
        visible.update(frame.f_locals.items())
        visible.pop(CALL, None)
        lines: list[str] = []
        self.compare(visible, lines)
        for name in self.objects.intersection(visible):
            fields = self.fields_of(name, visible[name])
            self.compare(fields, lines)
            visible |= fields
        if len(self.copies) > len(visible):
            for name in [it for it in self.copies if it not in visible]:
                del self.copies[name]
                self.write(name, "", lines)
        return lines

    def fields_of(self, name: str, instance: object) -> dict[str, Any]:
        if not is_own_object(instance):
            return {}
        fields = {**vars(type(instance)), **vars(instance)}
        # The numbers in a node of a tree or a list are written with the node itself.
        is_shown = _is_data if name == "self" else lambda value: isinstance(value, COLLECTIONS)
        return {f"{name}.{it}": fields[it] for it in self.names if it in fields and is_shown(fields[it])}

    def compare(self, values: dict[str, Any], lines: list[str]) -> None:
        copies = self.copies
        for name, value in values.items():
            old = copies.get(name, UNSEEN)
            if old is not value and not old == value:  # noqa: SIM201 (the copy's own `__eq__` must be the one that runs)
                self.change(name, old, value, lines)

    def change(self, name: str, old: object, value: Any, lines: list[str]) -> None:
        if not _is_data(value):
            self.copies[name] = Opaque(value) if is_own_object(value) else value
            if is_own_object(value) and not callable(value):
                self.objects.add(name)
            self.write(name, "", lines)
            return
        is_collection = isinstance(value, COLLECTIONS)
        stays_long = type(old) is Long and is_collection and len(value) >= old.length
        copy = Long(value) if stays_long else copy_of(value)
        text = text_of(copy)
        if is_collection and len(text) > MAX_CHARACTERS and type(copy) is not Long:
            copy = Long(value)
            text = text_of(copy)
        self.copies[name] = copy
        self.write(name, text, lines)

    def write(self, name: str, text: str, lines: list[str]) -> None:
        if self.texts.get(name, "") != text:
            self.texts[name] = text
            lines.append(f"= {name} {text}")

"""The program's standard input and output."""

import io
from types import SimpleNamespace

from .watch import Watch, running_line

# A program that swallows the end of its input and asks again would never end.
MAX_FAILED_READS = 20
MAX_PROMPTS, MAX_PROMPT_PARTS, MAX_PROMPT_CHARACTERS = 10, 4, 120


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.parts: list[str] = []
        self.room = int(watch.limits["output"])
        self.is_muted = False

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self.is_muted:
            return len(text)
        self.parts.append(text[: max(self.room, 0)])
        self.room -= len(text)
        if self.room < 0:
            self.watch.halt({"kind": "stopped", "line": running_line(), "limit": "output"})
        return len(text)

    def reconfigure(self, **_: object) -> None:
        pass


class Keyboard(io.TextIOBase):
    def __init__(self, text: str, output: Output) -> None:
        self.text, self.output = io.StringIO(text), output
        self.prompts: list[str] = []
        self.failed_reads = 0
        # How many parts of the output had been printed at the last read that found something.
        self.read_at = 0
        self.buffer = SimpleNamespace(readline=lambda: self.readline().encode(), read=lambda: self.read().encode())

    def take(self, text: str) -> str:
        parts = self.output.parts
        if len(self.prompts) < MAX_PROMPTS:
            self.prompts.append("".join(parts[self.read_at :][-MAX_PROMPT_PARTS:])[-MAX_PROMPT_CHARACTERS:])
        if text:
            self.read_at = len(parts)
        else:
            self.failed_reads += 1
        if self.failed_reads > MAX_FAILED_READS:
            self.output.watch.halt({"kind": "starved", "line": running_line()})
        return text

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.take(self.text.readline(size))

    def read(self, size: int | None = -1, /) -> str:
        return self.take(self.text.read(size))

    def input(self, prompt: object = "") -> str:
        self.output.write(str(prompt))
        if line := self.readline():
            return line.removesuffix("\n")
        raise EOFError("EOF when reading a line")

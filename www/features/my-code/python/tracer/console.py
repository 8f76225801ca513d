"""Plays the user at the terminal: types n, gives arguments and collects what is printed."""

import ast
import io
import re
from collections import Counter
from types import SimpleNamespace

from .outline import Outline
from .shape import Shape
from .size import SIZE_NAME
from .source import FILENAME, find, last_name, names
from .watch import Watch, student_frame

READERS = ("input", "readline")
YES_OR_NO = re.compile(r"\by(es)?\W{1,4}(or\W+)?no?\b|again\?|continue\?", re.IGNORECASE)
ONCE_MORE = re.compile("again|continue|another|more|next|repeat|step", re.IGNORECASE)
PAUSE = re.compile(r"(press|hit) \W?(enter|return|any)", re.IGNORECASE)
MENU = re.compile("choice|option|test ?cases|position|which", re.IGNORECASE)
SIZE = re.compile(r"size|dimension|\bn\b|(number|no\.?) of queens|many queens", re.IGNORECASE)
MOST_REPEATS = 3
# Checking n and complaining takes fewer ticks than this, and solving takes more.
TICKS_OF_A_CHECK = 25


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.parts: list[str] = []
        self.room = int(watch.limits["output"])

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.parts.append(text[: max(self.room, 0)])
        self.room -= len(text)
        if self.room < 0:
            self.watch.stop("output")
        return len(text)

    def reconfigure(self, **_: object) -> None:
        pass


class Keyboard(io.TextIOBase):
    def __init__(self, outline: Outline, shapes: list[Shape], watch: Watch, output: Output, n: int) -> None:
        self.watch, self.output, self.n = watch, output, str(n)
        self.gave_n = self.ran_out = False
        self.asked: Counter[int] = Counter()
        self.ticks_at_n = 0
        self.buffer = SimpleNamespace(readline=lambda: self.readline().encode(), read=lambda: self.read().encode())
        reads = [call for call in find(ast.Call, outline.tree) if last_name(call) in READERS]
        searching = {it for shape in shapes for it in outline.reach(shape.function)}
        self.pauses = {
            it.lineno for it in reads if isinstance(outline.parent[it], ast.Expr) or outline.scope(it) in searching
        }
        unpacked = [(it.lineno, it.targets[0]) for it in find(ast.Assign, outline.tree)]
        self.words = {line: len(target.elts) for line, target in unpacked if isinstance(target, ast.Tuple)}
        self.test_counts = {it.lineno for it in reads if _counts_tests(it, reads, outline)}

    def input(self, prompt: object = "") -> str:
        frame = student_frame()
        line = frame.f_lineno if frame else 0
        question = str(prompt) or "".join(self.output.parts[-2:])[-100:]
        self.asked[line] += 1
        if line in self.pauses or PAUSE.search(question) and not SIZE.search(question):
            return ""
        worked = self.watch.searches or self.watch.ticks - self.ticks_at_n > TICKS_OF_A_CHECK
        if self.asked[line] > MOST_REPEATS:
            declined = {"kind": "declined", "line": line, "error": f"It asks again after {self.n}."}
            self.watch.halt({"kind": "finished"} if worked else declined)
        if YES_OR_NO.search(question):
            return "n" if ONCE_MORE.search(question) else "y"
        if self.asked[line] > 1 and worked:
            self.ran_out = True
            raise EOFError("EOF when reading a line")
        says_size, says_other = bool(SIZE.search(question)), bool(MENU.search(question))
        if self.gave_n:
            is_size = self.asked[line] > 1 or says_size and not says_other
        else:
            is_size = says_size or not says_other
        answer = "1"
        if is_size and line not in self.test_counts:
            answer, self.gave_n, self.ticks_at_n = self.n, True, self.watch.ticks
        return " ".join([answer] * self.words.get(line, 1))

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return "" if self.gave_n else self.input() + "\n"

    def read(self, size: int | None = -1, /) -> str:
        return self.readline()


def _counts_tests(read: ast.Call, reads: list[ast.Call], outline: Outline) -> bool:
    """Whether what is read bounds a loop that reads again."""
    statement = next(it for it in outline.ancestors(read) if isinstance(it, ast.stmt))
    stored = names(*statement.targets) if isinstance(statement, ast.Assign) else set()
    for loop in find(ast.For, outline.tree) + find(ast.While, outline.tree):
        header = loop.iter if isinstance(loop, ast.For) else loop.test
        if read in ast.walk(header) or stored & names(header):
            called = [it for call in find(ast.Call, *loop.body) for it in outline.meant_by(call.func)]
            # `while n < 4: n = int(input())` only asks again.
            asks_again = any(
                stored & names(*it.targets) and set(reads) & set(ast.walk(it)) for it in find(ast.Assign, loop)
            )
            if set(reads) & set(find(ast.Call, *loop.body, *called)) and not asks_again:
                return True
    return False


def command_line(outline: Outline, n: int) -> list[str]:
    """`sys.argv`, with n in it if the program looks there."""
    options = []
    for call in find(ast.Call, outline.tree):
        if last_name(call) in ("add_argument", "add_option"):
            flags = [str(it.value) for it in call.args if isinstance(it, ast.Constant)]
            is_size = any(SIZE_NAME.fullmatch(flag.lstrip("-").replace("-", "_")) for flag in flags)
            if flags and (is_size or "int" in names(call)):
                options.append((not is_size, flags[0].startswith("-"), call.lineno, flags[0]))
    if options:
        _, is_flag, _, flag = min(options)
        return [FILENAME, flag, str(n)] if is_flag else [FILENAME, str(n)]
    return [FILENAME, str(n)] if "argv" in map(last_name, find(ast.expr, outline.tree)) else [FILENAME]

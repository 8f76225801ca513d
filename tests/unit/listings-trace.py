"""Runs Python listings, and reports what each prints, does and reads.

The input is a JSON list of programs, each as `source` and as `traced`: the
same with a call of emit() before its anchored lines.
"""

import contextlib
import io
import json
import sys


class Watched(list):
    """A list that tells `on_read` of every cell that is read."""

    def __init__(self, cells, on_read):
        super().__init__(cells)
        self.on_read = on_read

    def __getitem__(self, index):
        cell = super().__getitem__(index)
        if isinstance(index, int):
            self.on_read(index, cell)
        return cell


def run(source, names):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(source, names)  # noqa: S102 (running the listings is the test)
    return printed.getvalue()


def trace(source):
    """Every emit(), with the reads in between as ["read", array, index, cell]."""
    log = []

    def watch(name, cells):
        return Watched(cells, lambda *read: log.append(["read", name, *read]))

    def emit(*entry):
        if not log:
            for name in ("columns", "rows", "diag_sum", "diag_diff", "queens"):
                if name in names:
                    names[name] = watch(name, names[name])
            for row, cells in enumerate(names.get("board", [])):
                names["board"][row] = watch(row, cells)
        log.append(entry)

    names = {"emit": emit}
    run(source, names)
    return log


programs = json.load(sys.stdin)
print(json.dumps([{"output": run(p["source"], {}), "log": trace(p["traced"])} for p in programs]))

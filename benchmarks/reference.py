"""The plain table that the window is measured against, in a process free of our style sheet."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QApplication, QTableView

from benchmarks.measuring import milliseconds, on_one_core

_STEADY = 1.2
"""Two repaints that differ by more than this were made on a machine whose speed had changed."""


class Reference:
    def __init__(self, table: "subprocess.Popen[str]") -> None:
        self._table = table
        self.repaints: list[float] = []

    def ratio(self, action: Callable[[], object]) -> float | None:
        """The action's time in repaints, or None if those just before and after it disagree."""
        before, taken, after = self.repaint(), milliseconds(action), self.repaint()
        if max(before, after) > _STEADY * min(before, after):
            return None
        self.repaints += before, after
        return 2 * taken / (before + after)

    def repaint(self) -> float:
        assert self._table.stdin
        assert self._table.stdout
        print(file=self._table.stdin, flush=True)
        return float(self._table.stdout.readline())


@contextmanager
def reference_table() -> Iterator[Reference]:
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    root = Path(__file__).parents[1]
    with (
        on_one_core(),
        subprocess.Popen(command, cwd=root, stdin=pipe, stdout=pipe, text=True) as table,
    ):
        yield Reference(table)


def _serve() -> None:
    """A 1366x768 view in which 400 cells of text are in sight."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app, view = QApplication([]), QTableView()
    model = QStandardItemModel(25, 16, view)
    for down, across in product(range(25), range(16)):
        model.setItem(down, across, QStandardItem(f"Cell {down}, {across}"))
    view.setModel(model)
    view.horizontalHeader().setDefaultSectionSize(82)
    view.verticalHeader().setDefaultSectionSize(29)
    view.resize(1366, 768)
    view.show()
    for _ in sys.stdin:
        app.processEvents()
        print(milliseconds(view.viewport().repaint), flush=True)


if __name__ == "__main__":
    _serve()

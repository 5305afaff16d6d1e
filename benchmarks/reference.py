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

from benchmarks.measuring import median_milliseconds


@contextmanager
def reference_table() -> Iterator[Callable[[], float]]:
    """Gives a function that repaints it just then, and says how many milliseconds that took."""
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[1], stdin=pipe, stdout=pipe, text=True
    ) as table:

        def repaint() -> float:
            assert table.stdin
            assert table.stdout
            print(file=table.stdin, flush=True)
            return float(table.stdout.readline())

        repaint()  # waits until it has started
        yield repaint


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
        print(*median_milliseconds(view.viewport().repaint, rounds=3), flush=True)


if __name__ == "__main__":
    _serve()

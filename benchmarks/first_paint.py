"""Runs the real app, or with no arguments an empty window, and reports at its first paint."""

import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tracker.cli.window import WindowRequest


def _report() -> None:
    painted = time.time()
    # `getrusage` would report the peak of the process that started this one.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(painted, peak, flush=True)
    os._exit(0)


def _watch_for_the_first_paint() -> None:
    from PySide6.QtCore import QEvent, QObject, QTimer
    from PySide6.QtWidgets import QApplication, QMainWindow

    run = QApplication.exec

    class Watcher(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, _report)  # once the children have painted too
            return False

    def watch_and_run(*_: object) -> int:
        for window in QApplication.topLevelWidgets():
            if isinstance(window, QMainWindow):
                window.installEventFilter(Watcher(window))
        return run()

    QApplication.exec = watch_and_run  # type: ignore[method-assign]


def _run_the_app() -> int:
    """Qt is loaded no sooner than the app loads it, since PySide slows every later import."""
    from ui import __main__ as entry

    open_window = entry._open_window

    def open_watched(request: "WindowRequest") -> int:
        _watch_for_the_first_paint()
        return open_window(request)

    entry._open_window = open_watched
    return entry.main()


def _run_an_empty_window() -> int:
    from PySide6.QtWidgets import QApplication, QMainWindow

    _watch_for_the_first_paint()
    app, empty = QApplication([]), QMainWindow()
    empty.resize(1366, 768)
    empty.show()
    return app.exec()


if __name__ == "__main__":
    sys.exit(_run_the_app() if sys.argv[1:] else _run_an_empty_window())

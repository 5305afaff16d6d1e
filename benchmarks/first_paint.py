"""Runs the real app, or with no arguments an empty window, and reports at its first paint."""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow


class _Watcher(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, _report)  # once the children have painted too
        return False


def _report() -> None:
    painted = time.time()
    # `getrusage` would report the peak of the process that started this one.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(painted, peak, flush=True)
    os._exit(0)


def _watch_and_run(*_: object) -> int:
    for window in QApplication.topLevelWidgets():
        if isinstance(window, QMainWindow):
            window.installEventFilter(_Watcher(window))
    return _run()


if __name__ == "__main__":
    _run = QApplication.exec
    QApplication.exec = _watch_and_run  # type: ignore[method-assign]
    if sys.argv[1:]:
        from ui.__main__ import main

        sys.exit(main())
    app, empty = QApplication([]), QMainWindow()
    empty.resize(1366, 768)
    empty.show()
    app.exec()

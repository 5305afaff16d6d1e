"""Keeps the machine and its screens from sleeping."""

import threading

from PySide6.QtCore import QObject, Signal


class KeepAwake(QObject):
    """The system call can be slow, so a thread makes it and holds the lock."""

    refused = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released: threading.Event | None = None

    def hold(self, wanted: bool) -> None:
        if wanted and not self._released:
            self._released = threading.Event()
            threading.Thread(target=self._keep, args=[self._released], daemon=True).start()
        elif not wanted and self._released:
            self._released.set()
            self._released = None

    def _keep(self, released: threading.Event) -> None:
        try:
            from wakepy import keep

            with keep.presenting(on_fail="error"):
                released.wait()
        except Exception:  # any failure only shows a remark
            if not released.is_set():
                self.refused.emit()

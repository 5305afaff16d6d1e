"""Work that may be slow, done without freezing the window."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")

_PATIENCE_SECONDS = 0.4
_POLL_MS = 50


def in_background(
    owner: QObject,
    work: Callable[[], T],
    done: Callable[[Future[T]], None],
    patience: float = _PATIENCE_SECONDS,
) -> Future[T]:
    """`done` is called on this thread: at once if the work is quick, never if `owner` is gone."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    def poll() -> None:
        if future.done():
            done(future)
        else:
            QTimer.singleShot(_POLL_MS, owner, poll)

    thread = threading.Thread(target=run, daemon=True)  # an executor would hold up quitting
    thread.start()
    thread.join(patience)
    poll()
    return future

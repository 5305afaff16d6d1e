"""Runs a job off the caller's thread, once for any number of requests, and until it succeeds."""

import threading
from collections.abc import Callable

RETRY_SECONDS = 1.0
# Serialising holds Python's lock, so the window is first given time to paint what it has done.
_HEAD_START_SECONDS = 0.07


class SavingThread:
    def __init__(self, job: Callable[[], bool]) -> None:
        """The job says whether it succeeded, and does not raise."""
        self._job = job
        self._changed = threading.Condition()
        self._asked = 0
        self._answered = 0
        self._succeeded = True
        self._stopping = False
        self._awaited = False
        # A daemon, since retrying a dead disk must not keep the program from ending.
        self._thread = threading.Thread(target=self._work, name="saving", daemon=True)

    def ask(self) -> None:
        with self._changed:
            if not self._asked:
                self._thread.start()
            self._asked += 1
            self._changed.notify_all()

    def ask_and_wait(self) -> bool:
        """Whether a run that began after this call succeeded."""
        with self._changed:
            self._awaited = True
            self.ask()
            self._changed.wait_for(lambda: self._answered == self._asked)
            self._awaited = False
            return self._succeeded

    def stop(self) -> None:
        """Stops the thread, after one last try at any pending work."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
        if self._asked:
            self._thread.join()

    def _work(self) -> None:
        last_turn = False
        while not last_turn:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._stopping or self._asked > self._answered,
                    timeout=None if self._succeeded else RETRY_SECONDS,
                )
                self._changed.wait_for(lambda: self._stopping or self._awaited, _HEAD_START_SECONDS)
                asked, last_turn = self._asked, self._stopping
            if asked > self._answered or not self._succeeded:
                succeeded = self._job()
                with self._changed:
                    self._answered, self._succeeded = asked, succeeded
                    self._changed.notify_all()

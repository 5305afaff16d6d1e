"""One writer for each campaign. The system drops the lock of a process that dies."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tracker.storage.errors import CampaignBusy


class CampaignLock:
    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # slow to load, and reading needs no lock

        self._path = path
        # A file of its own, since every save replaces the campaign's.
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
        self._file: os.stat_result | None = None

    @property
    def held(self) -> bool:
        """Whether it keeps other writers out, which it no longer does once its file is deleted."""
        with suppress(OSError):
            if self._lock.is_locked and self._file:
                return os.path.samestat(self._file, Path(self._lock.lock_file).stat())
        return False

    @property
    def lost(self) -> bool:
        return self._lock.is_locked and not self.held

    def hold(self) -> None:
        """Takes the lock, unless it is already held. It never waits."""
        try:
            if not self.held:
                self._lock.release()
                self._lock.acquire(blocking=False)
                self._file = Path(self._lock.lock_file).stat()
        except TimeoutError:
            raise CampaignBusy(self._path) from None

    def release(self) -> None:
        with suppress(OSError):
            if self.held and not self._path.exists():  # leave no stray lock file
                Path(self._lock.lock_file).unlink()
        self._lock.release()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    lock = CampaignLock(path)
    lock.hold()
    try:
        yield
    finally:
        lock.release()

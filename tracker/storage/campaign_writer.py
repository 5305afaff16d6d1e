"""Saves an open campaign. A version that another program wrote is copied aside first."""

import hashlib
import threading
import time
from contextlib import suppress
from pathlib import Path

from tracker.storage import backups, evenings
from tracker.storage.atomic_writing import attempting, patiently, write_atomically
from tracker.storage.document import Snapshot
from tracker.storage.errors import CampaignMissing, DiskError, Fault, StorageError
from tracker.storage.loading import decode, read
from tracker.storage.locking import CampaignLock
from tracker.storage.migrations import FORMAT
from tracker.storage.retention import Reason

BACKUP_SECONDS = 5 * 60


class CampaignWriter:
    """Holds the campaign's lock from construction until `close`. Any thread may call it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._busy = threading.Lock()
        self._notices: list[str] = []
        self._lock = CampaignLock(path)
        self._lock_was_lost = False
        with suppress(OSError):  # a read-only or full disk still opens, and saving tries again
            if not path.exists():
                raise CampaignMissing(path)
            self._lock.hold()
        try:
            self._content = read(path)
            self.stored = decode(self._content, path)
        except BaseException:
            self._lock.release()
            raise
        self._saved = self.stored.snapshot()
        self.newest = self._saved
        """What `save` writes. It is read under the lock, so saves never go out of order."""
        self._safe_to_replace = {hashlib.sha256(self._content).digest()}
        self._migration_backup_owed = self.stored.format < FORMAT
        self._next_backup = time.monotonic()

    @property
    def up_to_date(self) -> bool:
        return self.newest == self._saved

    def save(self) -> None:
        with self._busy, attempting(f"save {self._path}"):
            snapshot = self.newest
            on_disk = self._digest_on_disk()
            if snapshot == self._saved and on_disk == hashlib.sha256(self._content).digest():
                return
            content = self._encoded(snapshot)
            self._hold()
            if self._migration_backup_owed:
                backups.take(self._path, self._content, Reason.MIGRATION)
                self._migration_backup_owed = False
            self._keep_outside_change()
            write_atomically(self._path, content)
            previous, self._content, self._saved = self._content, content, snapshot
            self._safe_to_replace = {hashlib.sha256(content).digest()}
            if time.monotonic() >= self._next_backup:
                self._back_up(previous)

    def archive_evening(self) -> int:
        """Writes the last saved log to its own file, and returns the next evening's number."""
        snapshot = self._saved
        with self._busy, attempting(f"close evening {snapshot.evening} of {self._path}"):
            self._hold()
            return evenings.archive(self._path, snapshot.evening, snapshot.log)

    def take_notice(self) -> str:
        """Returns and clears the notices that the GM should see once."""
        with self._busy:
            notices, self._notices = self._notices, []
        return " ".join(notices)

    def close(self) -> None:
        with self._busy:
            try:
                if self._lock.held and not self._migration_backup_owed:
                    self._back_up(self._content)
            finally:
                self._lock.release()

    def _hold(self) -> None:
        """A writer who got in while the lock was lost has had receipts, so its changes stand."""
        self._lock_was_lost |= self._lock.lost
        self._lock.hold()
        if self._lock_was_lost and self._digest_on_disk() not in {None, *self._safe_to_replace}:
            self._lock.release()
            raise StorageError(
                f"Another Dreadsheet changed {self._path} after its lock file was deleted. "
                "Save a copy to keep what you see here, or open the campaign again."
            )
        self._lock_was_lost = False

    def _encoded(self, snapshot: Snapshot) -> bytes:
        try:
            return snapshot.encoded()
        except Fault as fault:
            raise StorageError(f"Could not save {self._path}: {fault}.") from None

    def _digest_on_disk(self) -> bytes | None:
        """Content is compared, since a sync tool may keep a file's size and date."""
        with suppress(FileNotFoundError), patiently(lambda: self._path.open("rb")) as file:
            return hashlib.file_digest(file, "sha256").digest()
        return None

    def _keep_outside_change(self) -> None:
        digest = self._digest_on_disk()
        if digest is not None and digest not in self._safe_to_replace:
            copy = backups.set_aside(self._path, "changed outside")
            self._safe_to_replace.add(digest)  # so that a retry does not keep it again
            self._notices.append(
                f"{self._path.name} was changed by another program. Play goes on from what you "
                f"see here, and the other version is kept as {copy}."
            )

    def _back_up(self, content: bytes) -> None:
        """A backup that fails must not fail the save."""
        self._next_backup = time.monotonic() + BACKUP_SECONDS
        try:
            with attempting(f"back up {self._path}"):
                backups.take(self._path, content)
        except DiskError as error:
            self._notices.append(str(error))

"""What can go wrong with a campaign on disk, worded for the GM."""

from pathlib import Path

from tracker.errors import UserError


class StorageError(UserError):
    """A campaign could not be found, read, written or moved, and nothing was lost by it."""


class CampaignBusy(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is open in another window or command. Close that one first.")
        self.path = path


class CampaignMissing(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"There is no campaign at {path}.")
        self.path = path


class CampaignDamaged(StorageError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} cannot be opened: {cause}. It has been left as it is.")
        self.path = path
        self.cause = cause


class NewerFormat(StorageError):
    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__(
            f"{path} was saved by a newer Dreadsheet (format {found}; this one reads up to "
            f"{known}). It has been left as it is. Update Dreadsheet to open it."
        )
        self.path = path


class AlreadyExists(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} already exists and is never overwritten. Choose another name.")
        self.path = path


class DiskError(StorageError):
    """The operating system refused: a full disk, a read-only folder, a file held by another."""


class Fault(Exception):
    """What is wrong inside a file, and where. Whoever knows the file's name adds it."""

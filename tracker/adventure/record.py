"""What a campaign remembers of adventure folders. It is a separate file, which undo ignores."""

import json
from pathlib import Path
from typing import Self

from pydantic import Field

from tracker.adventure.comparing import Agreement
from tracker.model.value import Value
from tracker.storage.atomic_writing import attempting, write_atomically
from tracker.storage.paths import folder_of


class FolderReading(Value):
    folder: str = ""
    """The folder that the window writes back to."""
    agreements: dict[str, Agreement] = Field(default_factory=dict)
    """By folder."""


class FolderRecord(Value):
    readings: dict[str, FolderReading] = Field(default_factory=dict)
    """By bookmark: one for each that undo or redo can bring the campaign to."""
    exported: dict[str, str] = Field(default_factory=dict)
    """The digest of each file that a plain export wrote, by its path."""

    @classmethod
    def of(cls, campaign: Path) -> Self:
        """Loads the record. If it is lost or damaged, every difference becomes a conflict."""
        try:
            return cls.model_validate(json.loads(_path(campaign).read_bytes()))
        except (OSError, ValueError, RecursionError):
            return cls()

    def reading(self, bookmark: str) -> FolderReading:
        return self.readings.get(bookmark, FolderReading())

    def keep(self, campaign: Path) -> None:
        path = _path(campaign)
        with attempting(f"write {path}"):
            path.parent.mkdir(exist_ok=True)
            # Unlike pydantic's, this encoder can hold a path that is not UTF-8.
            write_atomically(path, json.dumps(self.model_dump()).encode())


def _path(campaign: Path) -> Path:
    return folder_of(campaign) / "folders.json"

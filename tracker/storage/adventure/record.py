"""What a campaign remembers of folders. It lies beside the campaign, outside undo."""

import json
from pathlib import Path
from typing import Self

from pydantic import Field

from tracker.core.adventure.comparing import Agreement
from tracker.core.value import Value
from tracker.storage.disk import attempting, write_atomically
from tracker.storage.places import folder_of


class Reading(Value):
    folder: str = ""
    """The one that the window writes back to."""
    agreements: dict[str, Agreement] = Field(default_factory=dict)
    """By folder."""


class Record(Value):
    readings: dict[str, Reading] = Field(default_factory=dict)
    """By bookmark: one for each that undo or redo can bring the campaign to."""
    exported: dict[str, str] = Field(default_factory=dict)
    """The digest of each file that a plain export wrote, by its path."""

    @classmethod
    def of(cls, campaign: Path) -> Self:
        """A lost record costs only knowledge: every difference is then a conflict."""
        try:
            return cls.model_validate(json.loads(_path(campaign).read_bytes()))
        except (OSError, ValueError, RecursionError):
            return cls()

    def reading(self, bookmark: str) -> Reading:
        return self.readings.get(bookmark, Reading())

    def keep(self, campaign: Path) -> None:
        path = _path(campaign)
        with attempting(f"write {path}"):
            path.parent.mkdir(exist_ok=True)
            # Unlike pydantic's, this encoder can hold a path that is not UTF-8.
            write_atomically(path, json.dumps(self.model_dump()).encode())


def _path(campaign: Path) -> Path:
    return folder_of(campaign) / "folders.json"

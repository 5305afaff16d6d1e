"""The extra methods of a game whose files name each other, and so must be read together."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol, runtime_checkable

from tracker.commands.import_result import ImportResult


class LinkedFiles(Protocol):
    def read(self, source: str) -> ImportResult:
        """One file's creatures. For a file with none, it says why if the GM should be told."""

    def rest(self) -> ImportResult:
        """What belongs to no one file. It is asked for last."""


@runtime_checkable
class LinksFiles(Protocol):
    skipped_folders: tuple[str, ...]
    picture_suffixes: tuple[str, ...]

    def is_own_picture(self, path: Path) -> bool:
        """Whether it is named as the game names its own, of which its folder has thousands."""

    def linked(
        self, texts: Mapping[str, str], pictures: Sequence[Path], from_folder: bool
    ) -> LinkedFiles:
        """`texts` are normalized and by source. Both they and the pictures are in order of path."""

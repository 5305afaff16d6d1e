"""Writes to a group's folder: atomically, never outside it, and keeping a copy of old files."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tracker.storage.atomic_writing import attempting, write_atomically
from tracker.storage.errors import StorageError
from tracker.storage.paths import folder_of, real, slug, stamp

_KEPT_BY_OTHER_TOOLS = "history.md"


class Revision(NamedTuple):
    name: str
    """Its path within the folder."""
    before: bytes | None
    after: bytes


def stem_for(creature_id: int, name: str) -> str:
    """The number keeps the campaign's order, and tells apart names that a slug cannot."""
    return slug(f"{creature_id:03} {name}")


def earlier_texts(campaign: Path) -> Path:
    return folder_of(campaign) / "written-over"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = real(path)
        if os.path.lexists(self.path) and not os.path.isdir(self.path):  # noqa: PTH112
            raise StorageError(f"{path} is not a folder.")

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def obstacle(self, name: str) -> str:
        """Why that file may not be written, if there is a reason."""
        target = real(self.path / name)
        if not target.is_relative_to(self.path):
            return "a link leads out of the folder"
        if target.name.lower() == _KEPT_BY_OTHER_TOOLS:
            return f"{target.name} is never written"
        if os.path.lexists(target) and not os.access(target, os.W_OK):
            return "the file is read-only"
        return ""

    def revise(self, revisions: Sequence[Revision], campaign: Path) -> None:
        """Nothing is written until every file has been checked, and its earlier text is safe."""
        for each in revisions:
            self._require_as_seen(each)
        keep = earlier_texts(campaign) / stamp(datetime.now(UTC))
        for number, each in enumerate(revisions, start=1):
            if each.before is not None:
                name = PurePosixPath(each.name)
                _write(keep / f"{stem_for(number, name.stem)}{name.suffix}", each.before)
        for each in revisions:
            _write(real(self.path / each.name), each.after)

    def _require_as_seen(self, revision: Revision) -> None:
        path = self.path / revision.name
        if obstacle := self.obstacle(revision.name):
            raise StorageError(f"Could not write {path}: {obstacle}.")
        with attempting(f"read {path}"):
            now = path.read_bytes() if self.has(revision.name) else None
        if now != revision.before:
            raise StorageError(f"{path} has just been changed, so nothing was written. Look again.")


def _write(path: Path, content: bytes) -> None:
    with attempting(f"write {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)

"""Creates a campaign on disk. It appears whole or not at all, and overwrites nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tracker.storage.atomic_writing import UNFINISHED, attempting, write_atomically
from tracker.storage.document import Snapshot
from tracker.storage.errors import AlreadyExists, Fault, StorageError
from tracker.storage.locking import locked
from tracker.storage.paths import folder_of


@contextmanager
def new_campaign(path: Path, snapshot: Snapshot) -> Iterator[Path]:
    """Yields the campaign's folder for the caller to fill, then writes the campaign file."""
    folder = folder_of(path)
    try:
        content = snapshot.encoded()
    except Fault as fault:
        raise StorageError(f"Could not write {path}: {fault}.") from None
    with attempting(f"write {path}"):
        _require_vacant(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path):
            _require_vacant(path)  # another process may have come first
            inherited = folder.exists()
            try:
                yield folder
                write_atomically(path, content)
            except BaseException:
                if not inherited:
                    shutil.rmtree(folder, ignore_errors=True)
                raise


def _require_vacant(path: Path) -> None:
    if os.path.lexists(path):
        raise AlreadyExists(path)


def copy_folder(source: Path, folder: Path) -> None:
    if source.is_dir():
        shutil.copytree(source, folder, ignore=shutil.ignore_patterns(UNFINISHED))

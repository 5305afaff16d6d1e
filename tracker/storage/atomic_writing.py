"""Atomic writes: a file always has either all of its old content or all of its new."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from tracker.storage.errors import DiskError

UNFINISHED = ".*.part"
"""Matches what a killed writer leaves behind."""

# Windows refuses a rename while a virus scanner or a reader has the file open.
_RENAME_PAUSES = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2)


@contextmanager
def attempting(action: str) -> Iterator[None]:
    """Turns an `OSError` into a `DiskError`: `Could not {action}: {its cause}.`"""
    try:
        yield
    except OSError as error:
        raise DiskError(f"Could not {action}: {error.strerror or error}.") from error


@contextmanager
def atomically(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` once all of it is on the disk."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            with suppress(OSError):  # a new file has no mode to keep, and some disks have none
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def write_atomically(path: Path, content: bytes) -> None:
    with atomically(path) as file:
        file.write(content)


def copy_atomically(source: Path, path: Path) -> None:
    with source.open("rb") as original, atomically(path) as copy:
        shutil.copyfileobj(original, copy)


def _rename(draft: Path, path: Path) -> None:
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system offers that."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

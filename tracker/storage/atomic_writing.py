"""Atomic writes: a file always has either all of its old content or all of its new."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from tracker.storage.errors import DiskError

UNFINISHED = ".*.part"
"""Matches what a killed writer leaves behind."""

T = TypeVar("T")

_WINDOWS = sys.platform == "win32"
_PAUSES = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, *([0.4] * 4 if _WINDOWS else []))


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
    if _WINDOWS and _is_read_only(path):  # it would refuse the rename, and not say why
        raise PermissionError(errno.EACCES, "it is marked read-only")
    try:
        if _WINDOWS and _is_read_only(draft):  # as 0.2.0 could leave one
            draft.chmod(stat.S_IWRITE)
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            with suppress(OSError):  # a new file has no mode to keep, and some disks have none
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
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


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses a file for as long as a virus scanner or a sync tool has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _is_read_only(path: Path) -> bool:
    return path.is_file() and not path.stat().st_mode & stat.S_IWRITE


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system offers that."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

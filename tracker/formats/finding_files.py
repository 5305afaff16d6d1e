"""Finds files and fetches their bytes, without trusting what a path points to."""

import json
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from tracker import limits
from tracker.formats.read_problems import Unreadable
from tracker.words import natural_key

_TEMPLATE_SETTINGS = {
    "templates.json": "folder",
    "plugins/templater-obsidian/data.json": "templates_folder",
}


def bytes_of(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Unreadable("it is a folder. Name the files in it.")
        if not stat.S_ISREG(status.st_mode):  # opening a pipe could wait for ever
            raise Unreadable("it is not a regular file.")
        require_size(status.st_size)
        with path.open("rb") as file:
            data = file.read(limits.IMPORT_BYTES + 1)  # it may have grown since
    except OSError as error:
        raise refusal(error) from error
    require_size(len(data))
    return data


def require_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        limit = limits.IMPORT_BYTES // limits.MEGABYTE
        raise Unreadable(f"the size limit of an imported file is {limit} MB: {size:,} bytes here.")


def refusal(error: OSError) -> Unreadable:
    if isinstance(error, FileNotFoundError):
        return Unreadable("it is missing: there is no such file or folder.")
    return Unreadable(f"it cannot be opened: {(error.strerror or str(error)).lower()}.")


def files_in(
    folder: Path,
    suffixes: tuple[str, ...],
    on_error: Callable[[OSError], None],
    skipped_folders: tuple[str, ...] = (),
) -> Iterator[Path]:
    """In order of name, a folder's own files first. Links are followed, to each folder once."""
    visited = set(_template_folders(folder)) - {os.path.realpath(folder)}
    waiting = [folder]
    while waiting:
        current = waiting.pop()
        if (real := os.path.realpath(current)) in visited:
            continue
        visited.add(real)
        try:
            children = sorted(each for each in current.iterdir() if not _is_set_aside(each.name))
        except OSError as error:
            on_error(error)
            continue
        children.sort(key=lambda each: natural_key(each.stem))
        waiting += (e for e in reversed(children) if e.name not in skipped_folders and is_folder(e))
        wanted = (each for each in children if each.name.lower().endswith(suffixes))
        yield from (each for each in wanted if not is_folder(each))


def _is_set_aside(name: str) -> bool:
    """Hidden, or an editor's backup."""
    return name.startswith(".") or name.endswith("~")


def _template_folders(vault: Path) -> Iterator[str]:
    """The folders that an Obsidian vault's settings name as holding templates."""
    for file, key in _TEMPLATE_SETTINGS.items():
        with suppress(Unreadable, ValueError, LookupError, TypeError, RecursionError):
            yield os.path.realpath(vault / json.loads(bytes_of(vault / ".obsidian" / file))[key])


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # reading it as a file will name the cause

"""Finds and reads the pictures among the files and folders of an import."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tracker.errors import InputError
from tracker.formats import finding_files
from tracker.formats.picture_file import names_a_picture, read_picture
from tracker.model.picture import SUFFIXES, NewPicture, Picture

MOST_AT_ONCE = 1_000

_NOT_READ = (".heic", ".heif", ".avif", ".tif", ".tiff", ".svg", ".psd")
"""These are taken for pictures too, so that their refusal says what would work."""


def is_picture(path: Path) -> bool:
    named = names_a_picture(path) or path.suffix.lower() in _NOT_READ
    return named and not finding_files.is_folder(path)


def pictures_among(paths: Sequence[Path]) -> list[Path]:
    """Those that are named, and those in the folders."""
    return list(dict.fromkeys(_found(paths)))


def _found(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if is_picture(path):
            yield path
        elif finding_files.is_folder(path):
            # The reader of stat blocks reports a folder that cannot be opened.
            yield from finding_files.files_in(path, SUFFIXES + _NOT_READ, lambda _: None)


def read_pictures(
    files: Sequence[Path], keep: Callable[[NewPicture], Picture]
) -> tuple[tuple[Picture, ...], list[str]]:
    """What was kept, and why the others were not. Only one is in memory at a time."""
    if len(files) > MOST_AT_ONCE:
        return (), [
            f"At most {MOST_AT_ONCE:,} pictures come in at once, and these are {len(files):,}. "
            "Choose a smaller folder."
        ]
    pictures, problems = [], []
    for file in files:
        try:
            pictures.append(keep(read_picture(file)))
        except InputError as error:
            problems.append(str(error))
    return tuple(pictures), problems

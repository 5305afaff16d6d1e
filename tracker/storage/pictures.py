"""A campaign's pictures. Each is named for its content, so no user's name chooses a path.

No file is ever deleted, since an undo or a restored backup may need it again.
"""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from tracker.model.picture import FILE_PATTERN, NewPicture, Picture
from tracker.storage.atomic_writing import attempting, copy_atomically, write_atomically
from tracker.storage.paths import folder_of


def pictures_folder(campaign: Path) -> Path:
    return folder_of(campaign) / "pictures"


def picture_path(campaign: Path, file: str) -> Path:
    return pictures_folder(campaign) / file


def keep_picture(campaign: Path, new: NewPicture) -> Picture:
    """Stores the bytes. Keeping a picture again mends a file that is missing or damaged."""
    path = picture_path(campaign, new.picture.file)
    with attempting(f"keep a picture in {path.parent}"):
        if not (path.is_file() and path.read_bytes() == new.content):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, new.content)
    return new.picture


def copy_pictures(source: Path, campaign: Path, files: Iterable[str]) -> None:
    """From one campaign to another. One that the source has lost is left out."""
    for file in files:
        original, copy = picture_path(source, file), picture_path(campaign, file)
        if original.is_file() and not copy.is_file():
            with attempting(f"keep a picture in {copy.parent}"):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy_atomically(original, copy)


def unused_pictures(campaign: Path, content: bytes) -> set[Path]:
    """Those that neither `content`, which has the undo steps, nor any backup could bring back."""
    kept = pictures_folder(campaign).glob("*")
    unused = {each for each in kept if re.fullmatch(FILE_PATTERN, each.name)}
    for text in chain([content], map(Path.read_bytes, folder_of(campaign).rglob("*.json"))):
        named = {each.decode() for each in re.findall(FILE_PATTERN.encode(), text)}
        if not (unused := {each for each in unused if each.name not in named}):
            break
    return unused

"""Tells the pictures of an import from what a game's reader should be given."""

from collections.abc import Sequence
from pathlib import Path

from tracker.api.game import AnyGame
from tracker.api.reading import read_paths
from tracker.errors import InputError
from tracker.formats.picture_paths import is_picture, pictures_among


def pictures_and_others(game: AnyGame, paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """A folder may be in both, but one that has only pictures is no mistake."""
    pictures, others = [], []
    for path in paths:
        found = pictures_among([path])
        pictures += found
        if not found or (not is_picture(path) and has_creatures(game, path)):
            others.append(path)
    return list(dict.fromkeys(pictures)), others


def has_creatures(game: AnyGame, folder: Path) -> bool:
    try:
        read_paths(game, [folder])
    except InputError:
        return False
    return True

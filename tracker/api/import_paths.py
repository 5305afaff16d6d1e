"""Tells the maps and pictures of an import from what a game's reader should be given."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tracker.api.game import AnyGame
from tracker.api.linked_files import LinksFiles
from tracker.api.reading import NoStatBlocks, read_paths
from tracker.errors import InputError
from tracker.formats import map_file
from tracker.formats.finding_files import files_in, is_folder
from tracker.formats.picture_paths import pictures_among


class SortedPaths(NamedTuple):
    maps: list[Path]
    pictures: list[Path]
    others: list[Path]
    """Files and folders for the game's reader."""


def sorted_paths(game: AnyGame, paths: Sequence[Path]) -> SortedPaths:
    """A folder may give all three, but one that has only maps or pictures is no mistake."""
    maps, pictures, others = [], [], []
    for path in paths:
        its_maps, its_pictures = _maps_at(path), _pictures_at(game, path)
        maps += its_maps
        pictures += its_pictures
        if not (its_maps or its_pictures) or (is_folder(path) and _has_creatures(game, path)):
            others.append(path)
    return SortedPaths([*dict.fromkeys(maps)], [*dict.fromkeys(pictures)], others)


def _maps_at(path: Path) -> list[Path]:
    files = files_in(path, map_file.SUFFIXES, lambda _: None) if is_folder(path) else [path]
    return list(filter(map_file.names_a_map, files))


def _pictures_at(game: AnyGame, path: Path) -> list[Path]:
    """None from the game's own folder: they come as portraits, and would swamp the gallery."""
    pictures = pictures_among([path])
    if isinstance(game, LinksFiles) and any(map(game.is_own_picture, pictures)):
        return [] if any(files_in(path, game.suffixes, lambda _: None)) else pictures
    return pictures


def _has_creatures(game: AnyGame, folder: Path) -> bool:
    """One that cannot be read counts, so that the GM is told of it."""
    try:
        read_paths(game, [folder])
    except InputError as error:
        return not isinstance(error, NoStatBlocks)
    return True

"""Tells the maps and pictures of an import from what a game's reader should be given."""

from collections.abc import Sequence
from pathlib import Path

from tracker.api.game import AnyGame
from tracker.api.linked_files import LinksFiles
from tracker.api.reading import read_paths
from tracker.errors import InputError
from tracker.formats import map_file
from tracker.formats.finding_files import files_in, is_folder
from tracker.formats.map_file import names_a_map
from tracker.formats.picture_paths import is_picture, pictures_among
from tracker.formats.typography import normalize_text


def pictures_and_others(game: AnyGame, paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """A folder may be in both, but one that has only pictures is no mistake."""
    pictures, others = [], []
    for path in paths:
        found = pictures_among([path])
        if _is_the_games_own(game, path, found):
            found = []
        pictures += found
        if not found or (not is_picture(path) and has_creatures(game, path)):
            others.append(path)
    return list(dict.fromkeys(pictures)), others


def _is_the_games_own(game: AnyGame, path: Path, pictures: Sequence[Path]) -> bool:
    """Its pictures come as portraits, with the creatures, and would swamp the gallery."""
    if not isinstance(game, LinksFiles) or not any(map(game.is_own_picture, pictures)):
        return False
    return any(files_in(path, game.suffixes, lambda _: None))


def has_creatures(game: AnyGame, folder: Path) -> bool:
    """One that cannot be read counts, so that the GM is told of it."""
    try:
        read_paths(game, [folder])
    except InputError as error:
        return not str(error).startswith(f"{normalize_text(str(folder))}: ")
    return True


def map_files(paths: Sequence[Path]) -> list[Path]:
    """The Universal VTT files among the paths, or in them."""
    found = (
        files_in(path, map_file.SUFFIXES, lambda _: None) if is_folder(path) else [path]
        for path in paths
    )
    return [each for files in found for each in files if names_a_map(each)]


def has_more_than_maps(game: AnyGame, path: Path) -> bool:
    if names_a_map(path):
        return False
    return not map_files([path]) or bool(pictures_among([path])) or has_creatures(game, path)

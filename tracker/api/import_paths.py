"""Tells the pictures of an import from what a game's reader should be given."""

from collections.abc import Sequence
from pathlib import Path

from tracker.api.game import AnyGame
from tracker.api.linked_files import LinksFiles
from tracker.api.reading import read_paths
from tracker.errors import InputError
from tracker.formats.finding_files import files_in, is_folder
from tracker.formats.picture_paths import is_picture, pictures_among
from tracker.formats.typography import normalize_text


def pictures_and_others(game: AnyGame, paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """A folder may be in both, but one that has only pictures is no mistake."""
    pictures, others = [], []
    for path in paths:
        found = [] if _is_the_games_own(game, path) else pictures_among([path])
        pictures += found
        if not found or (not is_picture(path) and _has_more(game, path)):
            others.append(path)
    return list(dict.fromkeys(pictures)), others


def _is_the_games_own(game: AnyGame, path: Path) -> bool:
    """Whether it is a folder whose pictures the game's reader takes for portraits."""
    linked = isinstance(game, LinksFiles) and is_folder(path)
    return linked and any(files_in(path, game.suffixes, lambda _: None))


def _has_more(game: AnyGame, folder: Path) -> bool:
    """A stat block that cannot be read counts, so that the GM is told of it."""
    try:
        read_paths(game, [folder])
    except InputError as error:
        return not str(error).startswith(f"{normalize_text(str(folder))}: ")
    return True

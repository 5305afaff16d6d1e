"""`dreadsheet import` and `dreadsheet read`."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from tracker.adventure.recording import take_from
from tracker.adventure.survey import surveys_of
from tracker.api.game import AnyGame
from tracker.api.import_paths import sorted_paths
from tracker.api.reading import read_paths
from tracker.cli import console
from tracker.cli.opening import opened, run_and_save
from tracker.commands.importing import Import, ImportStatus, import_statuses, pool_clashes
from tracker.commands.kept_maps import AddMap
from tracker.commands.pictures import AddPictures
from tracker.errors import InputError
from tracker.formats import map_file
from tracker.formats.finding_files import files_in, is_folder
from tracker.formats.map_file import Squares, read_map
from tracker.formats.picture_paths import read_pictures
from tracker.model import picture
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.pictures import keep_picture

_HOW_TO_REPLACE = "Add --replace to take the file's."


def read(paths: Sequence[Path], game: AnyGame) -> None:
    found = read_paths(game, paths)
    console.warn(found.problems)
    console.say_json([game.describe(creature) for creature in found.creatures])


def import_paths(campaign: str, paths: Sequence[Path], *, replace: bool) -> None:
    with opened(campaign) as file:
        maps, pictures, others = sorted_paths(file.game, paths)
        parts = [partial(_import_map, file, each) for each in maps]
        if pictures:
            parts.append(partial(_import_pictures, file, pictures, replace))
        if others:
            parts.append(partial(_import_creatures, file, others, replace))
        _import_each(parts)


def import_as_maps(campaign: str, paths: Sequence[Path], squares: Squares | None) -> None:
    files = [each for path in paths for each in _maps_and_pictures(path)]
    if not files:
        raise InputError(f"{paths[0]} holds no picture and no Universal VTT map.")
    with opened(campaign) as file:
        _import_each([partial(_import_map, file, each, squares) for each in files])


def _maps_and_pictures(path: Path) -> Iterable[Path]:
    if not is_folder(path):
        return [path]
    return files_in(path, map_file.SUFFIXES + picture.SUFFIXES, lambda error: console.warn([error]))


def _import_each(parts: Sequence[Callable[[], None]]) -> None:
    """A bad file among good ones is a warning. The import is refused only if nothing comes in."""
    refusals = []
    for part in parts:
        try:
            part()
        except InputError as error:
            refusals.append(str(error))
    if len(refusals) == len(parts):
        raise InputError("\n".join(refusals))
    console.warn(refusals)


def _import_map(file: CampaignFile, path: Path, squares: Squares | None = None) -> None:
    new = read_map(path, squares)
    console.warn(new.problems)
    keep_picture(file.path, new.picture)
    run_and_save(file, AddMap(new.map))


def _import_pictures(file: CampaignFile, paths: Sequence[Path], replace: bool) -> None:
    pictures, problems = read_pictures(paths, partial(keep_picture, file.path))
    if not pictures:
        raise InputError("\n".join(problems))
    console.warn(problems)
    run_and_save(file, AddPictures(pictures, replace=replace))


def _import_creatures(file: CampaignFile, paths: Sequence[Path], replace: bool) -> None:
    found = read_paths(file.game, paths)
    console.warn(found.problems)
    compared = zip(
        found.creatures, import_statuses(file.timeline.now, found.creatures), strict=True
    )
    clashes = [creature.name for creature, status in compared if status is ImportStatus.CLASH]
    for each in () if replace else (*clashes, *pool_clashes(file.timeline.now, found)):
        console.warn(
            [f"{each} differs from this campaign's version, which is kept. {_HOW_TO_REPLACE}"]
        )
    surveys = surveys_of(file.game, paths)
    take_from(surveys, Import(found, replace), file, partial(run_and_save, file))

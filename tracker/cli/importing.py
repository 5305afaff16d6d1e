"""`dreadsheet import` and `dreadsheet read`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tracker.adventure.recording import take_from
from tracker.adventure.survey import surveys_of
from tracker.api.game import AnyGame
from tracker.api.import_paths import has_more_than_maps, map_files, pictures_and_others
from tracker.api.reading import read_paths
from tracker.cli import console
from tracker.cli.map_import import add_maps
from tracker.cli.opening import opened
from tracker.commands.importing import Import, ImportStatus, import_statuses, pool_clashes
from tracker.commands.pictures import AddPictures
from tracker.engine.command import AnyCommand
from tracker.errors import InputError
from tracker.formats.picture_paths import read_pictures
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.pictures import keep_picture

_HOW_TO_REPLACE = "Add --replace to take the file's."


def read(paths: Sequence[Path], game: AnyGame) -> None:
    found = read_paths(game, paths)
    console.warn(found.problems)
    console.say_json([game.describe(creature) for creature in found.creatures])


def import_paths(campaign: str, paths: Sequence[Path], *, replace: bool) -> None:
    with opened(campaign) as file:
        add_maps(file, maps := map_files(paths))
        if maps and not (paths := [each for each in paths if has_more_than_maps(file.game, each)]):
            return
        files, others = pictures_and_others(file.game, paths)
        pictures, problems = read_pictures(files, partial(keep_picture, file.path))
        if not (pictures or others):
            raise InputError("\n".join(problems))
        console.warn(problems)
        if pictures:
            _run(file, AddPictures(pictures, replace=replace))
        try:
            if others:
                _import_creatures(file, others, replace)
        except InputError as error:
            if not pictures:
                raise
            console.warn([error])  # as for any bad file among good ones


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
    take_from(surveys_of(file.game, paths), Import(found, replace), file, partial(_run, file))


def _run(file: CampaignFile, command: AnyCommand) -> None:
    receipt = file.timeline.run(command)
    file.save()
    console.say(receipt)

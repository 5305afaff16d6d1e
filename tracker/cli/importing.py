"""`dreadsheet import` and `dreadsheet read`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tracker.adventure.recording import take_from
from tracker.adventure.survey import surveys_of
from tracker.api.game import AnyGame
from tracker.api.reading import read_paths
from tracker.cli import console
from tracker.cli.opening import opened
from tracker.commands.importing import Import, ImportStatus, import_statuses, pool_clashes
from tracker.engine.command import AnyCommand
from tracker.storage.campaign_file import CampaignFile

_HOW_TO_REPLACE = "Add --replace to take the file's."


def read(paths: Sequence[Path], game: AnyGame) -> None:
    found = read_paths(game, paths)
    console.warn(found.problems)
    console.say_json([game.describe(creature) for creature in found.creatures])


def import_paths(campaign: str, paths: Sequence[Path], *, replace: bool) -> None:
    with opened(campaign) as file:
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

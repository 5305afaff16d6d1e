"""`dreadsheet import --as scenes`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tracker.cli import console
from tracker.cli.opening import opened, run_and_save
from tracker.commands.scene_import import ImportScenes
from tracker.formats.scene_notes import read_scene_files
from tracker.storage.pictures import keep_picture


def import_scenes(campaign: str, paths: Sequence[Path]) -> None:
    with opened(campaign) as file:
        found = read_scene_files(paths, partial(keep_picture, file.path))
        console.warn(found.problems)
        run_and_save(file, ImportScenes(found.scenes, found.embeds))

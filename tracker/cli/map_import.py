"""`dreadsheet import` for maps: Universal VTT files, and pictures with `--as map`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tracker.cli import console
from tracker.cli.opening import opened
from tracker.commands.kept_maps import AddMap
from tracker.errors import InputError
from tracker.formats import map_file
from tracker.formats.finding_files import files_in, is_folder
from tracker.formats.map_file import Squares, read_map
from tracker.model import picture
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.pictures import keep_picture


def import_as_maps(campaign: str, paths: Sequence[Path], squares: Squares | None) -> None:
    files = [each for path in paths for each in _files(path, map_file.SUFFIXES + picture.SUFFIXES)]
    if not files:
        raise InputError(f"{paths[0]} holds no picture and no Universal VTT map.")
    with opened(campaign) as file:
        add_maps(file, files, squares)


def add_maps(file: CampaignFile, paths: Sequence[Path], squares: Squares | None = None) -> None:
    """Saves nothing if any of them is refused."""
    receipts = []
    for path in paths:
        new = read_map(path, squares)
        console.warn(new.problems)
        keep_picture(file.path, new.picture)
        receipts.append(file.timeline.run(AddMap(new.map)))
    if receipts:
        file.save()
    for receipt in receipts:
        console.say(receipt)


def _files(path: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    if is_folder(path):
        return files_in(path, suffixes, lambda error: console.warn([error]))
    return iter([path])

"""`dreadsheet export`."""

from pathlib import Path

from tracker.adventure.comparing import Changed
from tracker.adventure.plain_export import export_plainly
from tracker.adventure.write_back import WriteBack
from tracker.api.adventure_format import AdventureFormat
from tracker.cli import console
from tracker.cli.opening import opened
from tracker.formats.spreadsheet import SUFFIXES
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.catalog import locate
from tracker.storage.loading import load
from tracker.words import counted

_LEFT_OPEN = {
    Changed.BOTH: "Conflict: {} Both stay as they are; the window can settle it.",
    Changed.THERE: "{} The file stays as it is; the window can pull it in.",
    Changed.HERE: "{} Change it by hand.",
}


def export(campaign: str, folder: Path) -> None:
    if folder.suffix.lower() in SUFFIXES:
        console.warn([f"{folder} is taken as a folder. For one file, add --as spreadsheet."])
    with opened(campaign) as file:
        if isinstance(file.game, AdventureFormat):
            written = _write_back(file, folder)
        else:
            written, warnings = export_plainly(file, folder)
            console.warn(warnings)
        wrote = f"Wrote {counted(len(written), 'file')} in {folder}"
        console.say(wrote if written else f"Nothing was written in {folder}")


def export_spreadsheet(campaign: str, path: Path) -> None:
    from tracker.storage.library_export import export_library

    stored = load(locate(campaign))
    console.say(export_library(stored.game, stored.timeline.now, path))


def _write_back(file: CampaignFile, folder: Path) -> list[str]:
    write_back = WriteBack(file, folder)
    undisputed = dict.fromkeys(write_back.undisputed)
    written = write_back.write(undisputed)
    for each in write_back.proposals:
        if each in undisputed:
            console.say(each)
        else:
            console.warn([_LEFT_OPEN[each.difference.changed].format(each)])
    return written

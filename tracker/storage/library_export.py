"""Writes a campaign's library to a spreadsheet file."""

from pathlib import Path

from tracker.formats.spreadsheet.writing import spreadsheet_of
from tracker.storage.atomic_writing import attempting, write_atomically
from tracker.storage.campaign_file import CampaignFile
from tracker.words import counted


def export_library(file: CampaignFile, path: Path) -> str:
    """The file's ending chooses CSV, TSV or XLSX. Returns what to tell the GM."""
    library = file.timeline.now.library
    content = spreadsheet_of(file.game.spreadsheet(), library, path.suffix)
    with attempting(f"write {path}"):
        write_atomically(path, content)
    return f"Wrote {counted(len(library), 'stat block')} to {path}"

"""Writes a campaign's library to a spreadsheet file."""

from pathlib import Path

from tracker.api.game import AnyGame
from tracker.formats.spreadsheet.writing import spreadsheet_of
from tracker.model.campaign import AnyCampaign
from tracker.storage.atomic_writing import attempting, write_atomically
from tracker.words import counted


def export_library(game: AnyGame, campaign: AnyCampaign, path: Path) -> str:
    """The file's ending chooses CSV, TSV or XLSX. Returns what to tell the GM."""
    library = campaign.library
    content = spreadsheet_of(game.spreadsheet(), library, path.suffix)
    with attempting(f"write {path}"):
        write_atomically(path, content)
    return f"Wrote {counted(len(library), 'stat block')} to {path}"

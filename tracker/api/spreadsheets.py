"""Sends a file or a paste to the spreadsheet reader, if it is cells."""

from collections.abc import Callable
from pathlib import Path

from tracker.api.game import AnyGame
from tracker.commands.import_result import ImportResult, Problem
from tracker.formats import finding_files
from tracker.formats.decoding import decode
from tracker.formats.read_problems import Unreadable
from tracker.formats.spreadsheet import SUFFIXES
from tracker.formats.spreadsheet.matching import ColumnMatch
from tracker.formats.spreadsheet.reading import SheetReader

_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
_ZIP, _OLD_OR_LOCKED = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in (*SUFFIXES, *_OTHER_WORKBOOKS)


def read_spreadsheet(
    game: AnyGame, path: Path, source: str, match: ColumnMatch | None
) -> ImportResult:
    data, reader = finding_files.bytes_of(path), SheetReader(game.spreadsheet(), match)
    if path.suffix.lower() in _OTHER_WORKBOOKS or data.startswith(_OLD_OR_LOCKED):
        raise Unreadable(
            "it is another kind of workbook, or has a password. Save it as XLSX or CSV, with none."
        )
    if data.startswith(_ZIP):
        return reader.read_workbook(data, source)
    decoded = decode(data)
    found = reader.read_text(decoded.text, source)
    guess = [Problem(source, None, decoded.warning)] if decoded.warning and found.creatures else []
    return ImportResult(found.creatures, problems=(*guess, *found.problems))


def read_cells_or_text(
    game: AnyGame,
    text: str,
    source: str,
    match: ColumnMatch | None,
    as_text: Callable[[], ImportResult],
) -> ImportResult:
    """For a paste or a plain text file, which may be either."""
    reader = SheetReader(game.spreadsheet(), match)
    if reader.has_header(text):
        return reader.read_text(text, source)
    found = as_text()
    # Cells under headers that we do not know are still cells, which the GM can match.
    tabbed = ["\t" in line.lstrip() for line in text[:10_000].splitlines() if line.strip()]
    if found.creatures or found.commands or len(tabbed) < 2 or not all(tabbed):
        return found
    return reader.read_text(text, source)

"""Reads and writes XLSX workbooks. Import it only when there is one, since openpyxl is slow."""

import io
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import IO, Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from tracker import limits
from tracker.errors import InputError, UserError
from tracker.formats.read_problems import Unreadable
from tracker.formats.spreadsheet.cell_text import FORMULA_STARTS
from tracker.formats.spreadsheet.grid import Row, filled_rows, require_rows

_CELL_LENGTH = 32_767
_WIDEST = 50


def sheets_in(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets, by title."""
    try:
        _require_size(data)
        with warnings.catch_warnings(action="ignore"):  # of styles and features that we do not read
            return _sheets(data)
    except UserError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part raises
        raise Unreadable(
            "it is damaged, or is no XLSX workbook. Save it again as XLSX or CSV."
        ) from error


def workbook_of(rows: Sequence[Sequence[str | int | float]]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Library", "B2"
    alignment = Alignment(vertical="top", wrap_text=True)
    for number, row in enumerate(rows, start=1):
        for place, value in enumerate(row, start=1):
            if isinstance(value, str) and (
                len(value) > _CELL_LENGTH or ILLEGAL_CHARACTERS_RE.search(value)
            ):
                raise InputError(
                    f"A workbook cannot hold the {rows[0][place - 1]} of {row[0]}: it has over "
                    f"{_CELL_LENGTH:,} characters, or a control character. Export as CSV instead."
                )
            cell = sheet.cell(number, place, None if value == "" else value)
            cell.alignment = alignment
            if isinstance(value, str) and value:
                cell.data_type = "s"  # openpyxl would make a formula of "=1+1"
                cell.quotePrefix = value.startswith(FORMULA_STARTS)
    for place, values in enumerate(zip(*rows, strict=True), start=1):
        sheet.cell(1, place).font = Font(bold=True)
        longest = max(len(line) for value in values for line in str(value).split("\n"))
        sheet.column_dimensions[get_column_letter(place)].width = min(longest + 3, _WIDEST)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _require_size(data: bytes) -> None:
    """openpyxl would take many seconds to come to the row that is one too many."""
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
            limit = limits.SHEET_UNPACKED_BYTES // limits.MEGABYTE
            raise Unreadable(f"a workbook is at most {limit} MB unpacked, and this is more.")
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                with archive.open(name) as part:
                    _require_few_rows(part)


def _require_few_rows(xml: IO[bytes]) -> None:
    """Counts rows of two cells or more, so as to leave out titles."""
    count, unfinished = -1, b""  # one is the header
    while chunk := xml.read(limits.MEGABYTE):
        *rows, unfinished = (unfinished[-limits.MEGABYTE :] + chunk).split(b"</row>")
        count += sum(row.count(b"</v>") + row.count(b"</is>") > 1 for row in rows)
        require_rows(count)


def _sheets(data: bytes) -> dict[str, list[Row]]:
    written = _cells(data, results=False)
    cells = (cell for rows in written.values() for row in rows for cell in row.cells)
    if not any(cell.startswith("=") for cell in cells):
        return written
    # A formula that no program has worked out keeps its text, so as not to pass for an empty cell.
    for title, rows in _cells(data, results=True).items():
        results = dict(rows)
        for row in written[title]:
            for place, result in enumerate(results.get(row.number, [])[: len(row.cells)]):
                row.cells[place] = result or row.cells[place]
    return written


def _cells(data: bytes, *, results: bool) -> dict[str, list[Row]]:
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return {sheet.title: _padded(filled_rows(_texts(sheet))) for sheet in visible}


def _texts(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # the stated size is often wrong
    for row in sheet.iter_rows():
        yield [_text(cell) for cell in row]


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return " " if cell.data_type == "str" else ""  # a formula's result may be an empty text
    if type(value) in (int, float) and cell.number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(getattr(value, "text", value))  # an array formula is an object


def _padded(rows: list[Row]) -> list[Row]:
    width = max((len(row.cells) for row in rows), default=0)
    return [Row(number, cells + [""] * (width - len(cells))) for number, cells in rows]

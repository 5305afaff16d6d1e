"""Writes a library as a spreadsheet that reads back equal."""

import csv
import io
from collections.abc import Sequence

from tracker.errors import InputError
from tracker.formats.spreadsheet.cell_text import guarded
from tracker.formats.spreadsheet.cells import write_cell
from tracker.formats.spreadsheet.layout import Layout
from tracker.model.creature import StatBlock


def spreadsheet_of(layout: Layout, library: Sequence[StatBlock], suffix: str) -> bytes:
    """`suffix` is the file's ending, which chooses the format."""
    match suffix.lower():
        case ".xlsx":
            from tracker.formats.spreadsheet.workbook import workbook_of

            return workbook_of(_rows(layout, library, from_formulas=False))
        case ".csv" | ".tsv" as ending:
            text = io.StringIO()
            writer = csv.writer(text, "excel" if ending == ".csv" else "excel-tab")
            writer.writerows(_rows(layout, library, from_formulas=True))
            return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
    raise InputError("A spreadsheet's name ends in .csv, .tsv or .xlsx.")


def _rows(
    layout: Layout, library: Sequence[StatBlock], *, from_formulas: bool
) -> list[list[str | int | float]]:
    every = [layout.values_of(block) for block in library]
    columns = [
        column
        for column in layout.columns
        if not column.rare
        or any(each.get(column.key, column.spec.default) != column.spec.default for each in every)
    ]
    rows: list[list[str | int | float]] = [[column.title for column in columns]]
    rows += ([write_cell(column, each.get(column.key)) for column in columns] for each in every)
    return [
        [
            guarded(cell, from_formulas=from_formulas) if isinstance(cell, str) else cell
            for cell in row
        ]
        for row in rows
    ]

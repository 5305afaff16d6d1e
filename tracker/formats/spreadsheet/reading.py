"""Reads stat blocks from the rows of a sheet."""

import re
from collections import Counter
from typing import Any

from pydantic import ValidationError

from tracker.commands.import_result import ImportResult, Problem
from tracker.formats.read_problems import NothingHere
from tracker.formats.read_progress import reached
from tracker.formats.spreadsheet.cell_text import text_in
from tracker.formats.spreadsheet.cells import read_cell
from tracker.formats.spreadsheet.grid import (
    TITLE_ROWS,
    Row,
    delimited_rows,
    likeliest_separator,
    require_rows,
)
from tracker.formats.spreadsheet.layout import Column, Layout, Warn
from tracker.formats.spreadsheet.matching import ColumnMatch, Matcher, header_text, is_of_the_game
from tracker.model.creature import StatBlock
from tracker.words import listed, shortened, words_of

_FIGURE = re.compile(r"[\d.,\s-]*|=.*")
_NUMERAL = re.compile(r"\s*[+-]?\d")
_SUMMARIES = {("total",), ("totals",), ("sum",), ("average",), ("grand", "total")}


class SheetReader:
    def __init__(self, layout: Layout, match: ColumnMatch | None = None) -> None:
        self._layout, self._match = layout, match or ColumnMatch()
        self._matcher = Matcher(layout.columns, self._match.chosen)

    def has_header(self, text: str) -> bool:
        """Whether text that might be anything is plainly cells."""
        return bool(likeliest_separator(text, "\t;,", self._is_header)[1])

    def read_text(self, text: str, source: str) -> ImportResult:
        separator, _ = likeliest_separator(text, "\t;,|", self._matcher.score)
        return self._read(delimited_rows(text, separator), source)

    def read_workbook(self, data: bytes, source: str) -> ImportResult:
        from tracker.formats.spreadsheet.workbook import sheets_in

        sheets = {title: rows for title, rows in sheets_in(data).items() if rows}
        if len(sheets) < 2:
            return self._read(next(iter(sheets.values()), []), source)
        parts = (self._read(rows, f"{source}, sheet {title}") for title, rows in sheets.items())
        return ImportResult.merged(parts)

    def _read(self, rows: list[Row], source: str) -> ImportResult:
        if not rows:
            return ImportResult(problems=(NothingHere(source, None, "it is empty."),))
        tables = self._tables(rows)
        require_rows(sum(len(body) for _, body in tables))
        filled = [(header, body) for header, body in tables if body] or tables[:1]
        return ImportResult.merged(self._read_table(*table, source) for table in filled)

    def _tables(self, rows: list[Row]) -> list[tuple[Row, list[Row]]]:
        """Each header with its rows. A later one may have its columns in another order."""
        best = max(rows[:TITLE_ROWS], key=self._likeness_to_a_header)
        tables: list[tuple[Row, list[Row]]] = []
        for row in rows:
            if row is best or self._begins_a_table(row):
                if tables and (above := tables[-1][1]) and _filled(above[-1]) == 1:
                    above.pop()  # this table's title
                tables.append((row, []))
            elif tables and row.cells != tables[-1][0].cells and any(map(text_in, row.cells)):
                tables[-1][1].append(row)
        return tables

    def _begins_a_table(self, row: Row) -> bool:
        return not any(map(_NUMERAL.match, row.cells)) and self._is_header(row.cells)

    def _read_table(self, header: Row, body: list[Row], source: str) -> ImportResult:
        table = _Table(self._layout, header, self._matcher.match(header.cells), body)
        for place, title in enumerate(table.titles):
            if title:
                column = table.columns.get(place)
                self._match.found.setdefault(title, column.key if column else None)
        if fault := table.fault():
            kind = Problem if table.is_of_the_game and table.has("name") else NothingHere
            return ImportResult(problems=(kind(source, None, fault),))
        parts = [ImportResult(problems=tuple(Problem(source, None, e) for e in table.doubts()))]
        for done, row in enumerate(body, start=1):
            reached("row", done, len(body))
            parts.append(table.read(row, f"{source}, row {row.number}"))
        return ImportResult.merged(parts)

    def _is_header(self, cells: list[str]) -> bool:
        columns = self._matcher.match(cells).values()
        return any(e.key == "name" for e in columns) and any(map(is_of_the_game, columns))

    def _likeness_to_a_header(self, row: Row) -> tuple[int, int]:
        filled = _filled(row)
        return (self._matcher.score(row.cells) if filled > 1 else 0), filled


class _Table:
    def __init__(
        self, layout: Layout, header: Row, columns: dict[int, Column], body: list[Row]
    ) -> None:
        self._layout, self._header, self.columns, self._body = layout, header, columns, body
        self.titles = [header_text(cell) for cell in header.cells]
        self._named = max(place for place, title in enumerate(self.titles, start=1) if title)
        widths = Counter(len(row.cells) for row in body)
        self._usual_width = min(widths, key=lambda width: (-widths[width], width), default=0)
        self.is_of_the_game = any(map(is_of_the_game, columns.values()))

    def has(self, key: str) -> bool:
        return any(column.key == key for column in self.columns.values())

    def fault(self) -> str:
        """Why no row can be read, if none can."""
        missing = [e.title for e in self._layout.columns if e.required and not self.has(e.key)]
        if not missing and not self.is_of_the_game:
            missing = [each.title for each in self._layout.columns if is_of_the_game(each)][:4]
        if missing:
            headers = listed((shortened(each, 30) for each in self.titles if each), most=6)
            return (
                f"no column is headed {listed(missing, 'or')}. "
                f"Row {self._header.number} was taken as the header: {headers}."
            )
        return "" if self._body else "there are no rows under its header."

    def doubts(self) -> list[str]:
        absent = [e.title for e in self._layout.columns if e.expected and not self.has(e.key)]
        taken = {words_of(self.titles[place]) for place in self.columns}
        twice = [
            f"two columns are headed {title}. The first is read, and the other kept as notes."
            for place, title in enumerate(self.titles)
            if place not in self.columns and words_of(title) in taken
        ]
        cause = f"no column is headed {listed(absent, 'or')}, so the usual is taken."
        return [cause] * bool(absent) + twice

    def read(self, row: Row, source: str) -> ImportResult:
        texts = [text_in(cell) for cell in row.cells]
        place = next(place for place, column in self.columns.items() if column.key == "name")
        name = shortened("".join(texts[place : place + 1]))
        doubts: list[str] = []
        try:
            self._check_shape(texts, name, doubts.append)
            block = self._stat_block(texts, doubts.append)
        except ValueError as error:
            cause = f"{name or 'the row'} is skipped: {_cause(error)}."
            return ImportResult(problems=(Problem(source, None, cause),))
        return ImportResult.of(block, (Problem(source, None, f"{name}: {e}") for e in doubts))

    def _check_shape(self, texts: list[str], name: str, warn: Warn) -> None:
        width = len(self.titles)
        # Some programs end every row with a separator. One long row among others has slid.
        if len(texts) > width and (any(texts[width:]) or len(texts) != self._usual_width):
            raise ValueError(
                f"it has {len(texts)} cells, and the header has {width}. "
                "Put quotes around a cell that holds the separator"
            )
        if words_of(name) in _SUMMARIES and all(map(_FIGURE.fullmatch, set(texts) - {name})):
            raise ValueError("it sums up the other rows")
        if name and sum(map(bool, texts)) == 1:
            raise ValueError("it has nothing but a name")
        if any(texts[self._named :]):
            warn("it has more cells than the header. They are kept as notes.")
        if len(texts) < self._named:
            warn(f"it has {len(texts)} cells, and the header has {self._named}.")

    def _stat_block(self, texts: list[str], warn: Warn) -> StatBlock:
        values: dict[str, Any] = {}
        notes: list[str] = []
        for place, text in enumerate(texts):
            column = self.columns.get(place)
            if text and not (column and _take(column, text, values, warn)):
                notes.append(f"{self.titles[place]}: {text}" if self.titles[place] else text)
        for place, column in self.columns.items():
            if column.required and column.key not in values:
                raise ValueError(f"it has no {column.title}")
            if column.expected and not any(texts[place : place + 1]):
                warn(f"it has no {column.title}, so the usual is taken.")
        block = self._layout.stat_block(values, warn)
        return block.but(notes="\n".join(filter(None, [block.notes, *notes]))) if notes else block


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _take(column: Column, text: str, values: dict[str, Any], warn: Warn) -> bool:
    """Adds the cell's value. False if the cell says more than was taken."""
    cell = f'its {column.title}, "{shortened(text, 40)}",'
    try:
        reading = read_cell(column, text, lambda cause: warn(f"{cell} {cause.removesuffix('.')}."))
    except ValueError as error:
        cause = f"is wrong: {_cause(error)}" if isinstance(error, ValidationError) else error
        if column.required or column.expected:
            raise ValueError(f"{cell} {cause}") from None
        warn(f"{cell} {cause}. It is kept as a note.")
        return False
    values[column.key] = reading.value
    return not reading.says_more


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    message = first["msg"].removeprefix("Value error, ")
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "")
    return f"{message[:1].lower()}{message[1:]}" + (f" ({field})" if field else "")

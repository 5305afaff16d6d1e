"""Rows of cells, from delimited text or a workbook."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tracker import limits
from tracker.formats.read_problems import Unreadable

TITLE_ROWS = 30
"""How far down the header may be."""
_LAST_ROW = 1_048_576
"""Excel's own. Even empty rows cannot go on past it."""
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\r?\n')


class Row(NamedTuple):
    number: int
    cells: list[str]


def filled_rows(rows: Iterable[list[str]]) -> list[Row]:
    """Refuses a sheet as soon as it is past a limit."""
    filled: list[Row] = []
    for number, cells in enumerate(rows, start=1):
        if number > _LAST_ROW:
            require_rows(number)
        if "".join(cells[limits.SHEET_COLUMNS :]).strip():
            limit = limits.SHEET_COLUMNS
            raise Unreadable(f"a sheet has at most {limit} columns, and row {number} has more.")
        if "".join(cells).strip():
            filled.append(Row(number, cells[: limits.SHEET_COLUMNS]))
            require_rows(len(filled) - TITLE_ROWS)
    return filled


def require_rows(count: int) -> None:
    if count > limits.SHEET_ROWS:
        raise Unreadable(f"a sheet has at most {limits.SHEET_ROWS:,} rows, and this has more.")


def delimited_rows(text: str, separator: str) -> list[Row]:
    return filled_rows(_records(text, separator))


def likeliest_separator(
    text: str, separators: str, score: Callable[[list[str]], int]
) -> tuple[str, int]:
    """The separator that gives the best header, with that header's score.

    `csv.Sniffer` is misled by titles and by decimal commas.
    """
    if declared := _SEPARATOR_LINE.match(text):
        separators = declared[1] if declared[1] in ",;\t|:" else separators

    def best(separator: str) -> tuple[int, int]:
        scores = [(0, 0)]
        with suppress(Unreadable):
            rows = filter(any, _records(text[:200_000], separator, strict=False))
            for row in islice(rows, TITLE_ROWS):
                scores.append((score(row[: limits.SHEET_COLUMNS]), len(row)))
        return max(scores)

    separator = max(separators, key=best)
    return separator, best(separator)[0]


def _records(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    lines = io.StringIO(_with_quotes_mended(text.rstrip("\x1a"), separator), newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    start = 1
    try:
        for cells in reader:
            yield cells
            start = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            cause = f"a cell has over {limits.TEXT_LENGTH:,} characters, or a quote is not closed."
        else:
            cause = 'a quote is not closed where its cell ends. Inside a quoted cell, write "".'
        raise Unreadable(cause, start) from None


def _with_quotes_mended(text: str, separator: str) -> str:
    """Copied cells are not quoted, even those that begin with a quotation: `"Big" Jim`."""
    ends = re.escape(separator) + r"\r\n"

    def mended(cell: re.Match[str]) -> str:
        if cell["after"].isspace():
            return cell[0].rstrip()
        return '"' + cell[0].replace('"', '""') + '"'

    return re.sub(rf'(?<![^{ends}])"[^"{ends}]++"(?!")(?P<after>[^{ends}]+)', mended, text)

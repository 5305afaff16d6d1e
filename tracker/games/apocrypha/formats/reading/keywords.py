"""The keywords of either kind of creature: as a list, as headings or as a table."""

import re
from collections.abc import Sequence

from msgspec import Struct, field

from tracker import limits
from tracker.formats.markdown_inline import cells, is_placeholder
from tracker.formats.markdown_lines import MarkdownLine
from tracker.games.apocrypha.formats.reading.numbers import leading_number
from tracker.games.apocrypha.formats.reading.phrases import KeywordPhrase, keyword_phrase
from tracker.games.apocrypha.formats.reading.remarks import Remarks, quoted
from tracker.games.apocrypha.formats.reading.roles import SCOPE, Entry, Role
from tracker.words import name_key

GUESSED_MODIFIER = 1
NOTHING = re.compile(r"[-–—]?$|(?:none|n/a)\b(?:$|[.,;:]| [-–—(])", re.IGNORECASE)

_MODIFIER_COLUMNS = ("base", "mod", "bonus")
_FIRST_FIGURE = re.compile(r"(?<=\s)[-+–]\d")


class WrittenKeyword(Struct):
    line: MarkdownLine
    phrase: KeywordPhrase
    stress_below: list[str] = field(default_factory=list)
    details: list[Entry] = field(default_factory=list)
    """The other lines below it, up to the next keyword."""

    @property
    def stress(self) -> str:
        return " ".join([self.phrase.stress, *self.stress_below]).strip()


def keywords_in(entries: Sequence[Entry], remarks: Remarks) -> list[WrittenKeyword]:
    """The keywords, without duplicates. A line that is skipped gets a warning."""
    written: list[WrittenKeyword] = []
    columns: list[str] = []
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        line = entry.line
        previous = written[-1] if written else None
        if entry.role is Role.KEYWORD_TABLE:
            columns = [cell.lower() for cell in _row(line, line.text.split())]
        elif columns and len(row := _row(line, _spaced_cells(line.text))) > 1:
            written.append(WrittenKeyword(line, _tabled(line, row, columns, remarks)))
        elif previous and entry.role is Role.STRESS:
            previous.stress_below.append(entry.value)
        elif previous and _is_detail(entry, previous, following):
            previous.details.append(entry)
        elif phrase := keyword_phrase(line.text):
            written.append(WrittenKeyword(line, phrase))
        elif previous and line.heading and line.heading == previous.line.heading:
            written.append(WrittenKeyword(line, _guessed(line, line.text, remarks)))
        elif NOTHING.match(line.text) or (line.heading and not _is_scope(following, entry)):
            continue
        elif line.bullet or _is_scope(following, entry):
            written.append(WrittenKeyword(line, _guessed(line, line.text, remarks)))
        else:
            remarks.add(line.number, f"{quoted(line.text)} has no modifier, so it is left out.")
    return _distinct(written, remarks)


def _is_scope(following: Entry | None, entry: Entry) -> bool:
    """Whether the next line gives this one an origin, which only a keyword has."""
    if following is None or entry.role in SCOPE:
        return False
    return following.role is Role.ORIGIN or (following.role in SCOPE and bool(entry.line.heading))


def _is_detail(entry: Entry, keyword: WrittenKeyword, following: Entry | None) -> bool:
    line, above = entry.line, keyword.line
    if entry.role in SCOPE or (line.bullet and above.bullet and line.indent > above.indent + 1):
        return True
    if entry.role is Role.KEYWORD or line.heading or _is_scope(following, entry):
        return False
    if line.bullet:
        return bool(above.heading)
    return bool(keyword.details or above.heading or above.bullet or line.text.endswith("."))


def _row(line: MarkdownLine, spaced: list[str]) -> list[str]:
    return cells(line.marked) if "|" in line.marked or "\t" in line.marked else spaced


def _spaced_cells(text: str) -> list[str]:
    """Some pages copy a row as `Cold Grip +1 0 +1`."""
    figure = _FIRST_FIGURE.search(text)
    if figure is None:
        return [text]
    return [text[: figure.start()].strip(), *text[figure.start() :].replace(", ", ",").split()]


def _tabled(
    line: MarkdownLine, row: list[str], columns: list[str], remarks: Remarks
) -> KeywordPhrase:
    if (extra := len(row) - len(columns)) > 0 and leading_number(row[1]) is None:
        row = ["|".join(row[: extra + 1]), *row[extra + 1 :]]  # a pipe in the name, not escaped
    values = dict(zip(columns, row, strict=False))
    base = next((cell for name, cell in values.items() if name.startswith(_MODIFIER_COLUMNS)), "")
    modifier = leading_number(base)
    phrase = (
        _guessed(line, row[0], remarks) if modifier is None else KeywordPhrase(row[0], modifier)
    )
    return phrase._replace(stress=values.get("stress", ""))


def _guessed(line: MarkdownLine, name: str, remarks: Remarks) -> KeywordPhrase:
    if not is_placeholder(line.marked):
        remarks.add(line.number, f"{quoted(name)} has no modifier; guessed {GUESSED_MODIFIER:+}.")
    return KeywordPhrase(name, GUESSED_MODIFIER)


def _distinct(written: list[WrittenKeyword], remarks: Remarks) -> list[WrittenKeyword]:
    kept: dict[str, WrittenKeyword] = {}
    for keyword in written:
        name, line = keyword.phrase.name, keyword.line
        key = name_key(" ".join(name.split())[: limits.NAME_LENGTH + 1])
        if is_placeholder(line.marked.lstrip("| ")):
            remarks.add(
                line.number, f"{quoted(name)} is a template's placeholder, and is left out."
            )
        elif kept.setdefault(key, keyword) is not keyword:
            remarks.add(line.number, f"{quoted(name)} is listed twice; the first one stands.")
    return list(kept.values())

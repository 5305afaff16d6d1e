"""Classifies each line by its text alone. `blocks` and `outline` then consider its position."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from msgspec import Struct

from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.typography import unquoted_numbers
from tracker.formats.unwrapping import LineSyntax
from tracker.games.apocrypha.formats.reading.phrases import (
    keyword_list,
    keyword_phrase,
    tiered_title,
    without_cost,
)
from tracker.games.apocrypha.rules.outcome import DIFFICULTIES


class Role(Enum):
    # Lines that head a section.
    KEYWORDS = auto()
    ABILITIES = auto()
    STATS = auto()
    DESCRIPTION = auto()
    PROGRESSION = auto()
    NOTES = auto()
    # Labelled values.
    NAME = auto()
    PUBLIC_NAME = auto()
    TIER = auto()
    DIFFICULTY = auto()
    THRESHOLD = auto()
    STRESS = auto()
    HOPE = auto()
    LEVEL = auto()
    MAX_KEYWORDS = auto()
    ORIGIN = auto()
    APPLIES = auto()
    EXCLUDES = auto()
    # The rest.
    TIERED_TITLE = auto()
    KEYWORD_TABLE = auto()
    KEYWORD = auto()
    ABILITY = auto()
    PROSE = auto()

    @property
    def label(self) -> str:
        return "Stress Threshold" if self is Role.THRESHOLD else self.name.replace("_", " ").title()


_SECTIONS = {
    "keywords": Role.KEYWORDS,
    "traits": Role.KEYWORDS,
    "fear abilities": Role.ABILITIES,
    "fear ability": Role.ABILITIES,
    "abilities": Role.ABILITIES,
    "tokens": Role.STATS,
    "level": Role.STATS,
    "stats": Role.STATS,
    "basics": Role.STATS,
    "description": Role.DESCRIPTION,
    "progression log": Role.PROGRESSION,
    "progression": Role.PROGRESSION,
    "gm notes": Role.NOTES,
    "gm's notes": Role.NOTES,
    "gm note": Role.NOTES,
    "notes": Role.NOTES,
}
_NUMBERS = {
    "difficulty": Role.DIFFICULTY,
    "dc": Role.DIFFICULTY,
    "stress threshold": Role.THRESHOLD,
    "threshold": Role.THRESHOLD,
    "total stress": Role.STRESS,
    "current stress": Role.STRESS,
    "stress": Role.STRESS,
    "hope": Role.HOPE,
    "current level": Role.LEVEL,
    "level": Role.LEVEL,
    "max keywords": Role.MAX_KEYWORDS,
}
_TEXTS = {
    "name": Role.NAME,
    "public name": Role.PUBLIC_NAME,
    "tier": Role.TIER,
    "origin": Role.ORIGIN,
    "applies when": Role.APPLIES,
    "applies": Role.APPLIES,
    "does not apply": Role.EXCLUDES,
    "does not apply when": Role.EXCLUDES,
    "doesn't apply": Role.EXCLUDES,
    "keywords": Role.KEYWORDS,
    "fear abilities": Role.ABILITIES,
    "fear ability": Role.ABILITIES,
    "description": Role.DESCRIPTION,
    "gm notes": Role.NOTES,
}

SECTIONS = frozenset(_SECTIONS.values())
FACTS = frozenset({*_NUMBERS.values(), Role.NAME, Role.PUBLIC_NAME, Role.TIER})
SCOPE = frozenset({Role.ORIGIN, Role.APPLIES, Role.EXCLUDES})

_NUMBER_LABEL = "|".join(label.replace(" ", r"\s++") for label in _NUMBERS)
# With no colon only a lone number counts, since "Level 2 caravan guard" is prose.
_NUMBER_FIELD = re.compile(
    rf"\|?\s*+({_NUMBER_LABEL})\s*+(?::|[-–—=|]?\s*+(?=\d++\s*+(?:\.?$|[/(,;|]))(?<!-))\s*+",
    re.IGNORECASE,
)
_NEXT_FIELD = re.compile(rf"[,;|·•/\s](?=(?:{_NUMBER_LABEL})\s*+:?\s*+\d)", re.IGNORECASE)
_TABLE_HEAD = re.compile(r"\|?\s*+keywords?[\s|]++(?:base|mod|bonus|stress)\w*+(?:[\s|]|$)", re.I)
NAMED_DIFFICULTY = re.compile(
    rf"({'|'.join(DIFFICULTIES)})\s*+(?:\(\s*+(\d{{1,3}})\s*+\))?+\s*+(?:\.?$|[,;|])", re.IGNORECASE
)
_PICTURE = re.compile(r"^[^\w -~]++")
_LONGEST_ROW_OF_FIELDS = 200


class Entry(Struct, frozen=True):
    line: MarkdownLine
    role: Role
    value: str = ""
    """What follows the label."""


def entries_of(lines: Iterable[MarkdownLine]) -> list[Entry]:
    entries: list[Entry] = []
    for line in lines:
        label = _NUMBERS.get(_key(entries[-1].line.text)) if entries else None
        if label and line.text[:1].isdigit() and not (line.bullet or line.heading):
            entries[-1] = Entry(entries[-1].line, label, line.text)  # its value on the next line
        else:
            entries += list(_numbers_in(line)) or [_entry(line)]
    return entries


def _key(label: str) -> str:
    return " ".join(_PICTURE.sub("", label[:40]).lower().rstrip(":.").split())


def _numbers_in(line: MarkdownLine) -> Iterator[Entry]:
    """One line may hold several: `Difficulty: 12 | Stress Threshold: 3`."""
    text = unquoted_numbers(line.text)
    while (field := _NUMBER_FIELD.match(text)) and (role := _NUMBERS.get(_key(field[1]))):
        value = text[field.end() :]
        is_figure = value.lstrip("+-")[:1].isdigit() or NAMED_DIFFICULTY.match(value)
        if not is_figure and (not value or keyword_phrase(text) or _is_title(line)):
            return
        following = _NEXT_FIELD.search(value) if len(value) < _LONGEST_ROW_OF_FIELDS else None
        before = value[: following.end()] if following else ""
        if before.count("(") > before.count(")"):
            following = None
        yield Entry(line, role, value[: following.start() if following else None].strip(" |"))
        text = value[following.end() :] if following else ""


def _is_title(line: MarkdownLine) -> bool:
    title = tiered_title(line.text)
    return bool(title and title.ends_with_tier)


def _entry(line: MarkdownLine) -> Entry:
    text = line.text
    label, colon, value = text.partition(":")
    if section := _SECTIONS.get(_key(text)):
        return Entry(line, section)
    if colon and (role := _TEXTS.get(_key(label))) and not (line.heading and role in SCOPE):
        return Entry(line, role, value.strip())
    if colon and not value and (role := _NUMBERS.get(_key(label))):
        return Entry(line, role)
    if _is_title(line):
        return Entry(line, Role.TIERED_TITLE)
    if _TABLE_HEAD.match(text):
        return Entry(line, Role.KEYWORD_TABLE)
    if without_cost(text)[1] is not None:
        return Entry(line, Role.ABILITY)
    return Entry(line, Role.KEYWORD if keyword_phrase(text) else Role.PROSE)


def _field_of(text: str) -> Role | None:
    role = entries_of([MarkdownLine(0, text, text)])[0].role
    return None if role in (Role.PROSE, Role.KEYWORD, Role.ABILITY) else role


def _is_whole(text: str) -> bool:
    """Whether it is one keyword, a list of them, or an ability that ends with its cost."""
    entry = entries_of([MarkdownLine(0, text, text)])[0]
    if entry.role is Role.KEYWORDS and entry.value:
        return all(map(keyword_phrase, keyword_list(entry.value)))
    return entry.role in (Role.KEYWORD, Role.ABILITY)


SYNTAX = LineSyntax(_field_of, _is_whole)

"""Builds a character from an outline."""

import re
from collections.abc import Iterator

from tracker.formats.markdown_inline import cells
from tracker.formats.markdown_lines import MarkdownLine
from tracker.games.apocrypha.formats.reading.keywords import WrittenKeyword, keywords_in
from tracker.games.apocrypha.formats.reading.numbers import required_number
from tracker.games.apocrypha.formats.reading.outline import Outline
from tracker.games.apocrypha.formats.reading.remarks import Remarks, quoted
from tracker.games.apocrypha.formats.reading.roles import SCOPE, Role
from tracker.games.apocrypha.model.character import (
    MAX_HOPE,
    STARTING_HOPE,
    Character,
    Keyword,
    Mark,
    Milestone,
)
from tracker.words import WORD

_TOKENS = re.compile(r"([●○][●○\s]*+)\(?")
_FILLER = {"and", "stress", "mark", "marks", "none", "0"}
_PENALTY = re.compile(r"\(?[-–]\d\)?")
_SHEET_TITLE = re.compile(r"^character(?: sheet)? ?[:–—] ?| [-–—] character sheet$", re.IGNORECASE)
_LOG_HEAD = re.compile(r"\|?\s*+level[\s|]++milestone", re.IGNORECASE)


def character_from(outline: Outline, remarks: Remarks) -> Character:
    name = _SHEET_TITLE.sub("", outline.name) or outline.name
    keywords = keywords_in(outline.parts[Role.KEYWORDS], remarks)
    if not keywords:
        remarks.add(outline.block.line, "it has no keywords.")
    return Character(
        name=name,
        notes=outline.text_of(Role.DESCRIPTION, Role.NOTES),
        level=_level(outline, remarks),
        hope=_hope(outline, remarks),
        keywords=tuple(_keyword(each, remarks) for each in keywords),
        progression=tuple(each for _, each in progression_in(outline)),
    )


def _level(outline: Outline, remarks: Remarks) -> int:
    if fact := outline.facts.get(Role.LEVEL):
        return required_number(fact.value, "level", fact.line.number)
    remarks.add(outline.block.line, "its Current Level is missing; guessed 1.")
    return 1


def _hope(outline: Outline, remarks: Remarks) -> int:
    fact = outline.facts.get(Role.HOPE)
    if fact is None:
        remarks.add(outline.block.line, f"its Hope is missing; guessed {STARTING_HOPE}.")
        return STARTING_HOPE
    written, line = fact.value, fact.line.number
    if tokens := _TOKENS.match(written):
        written = written[tokens.end() :] or str(tokens[1].count("●"))
    return remarks.clamped(line, "Hope", required_number(written, "Hope", line), 0, MAX_HOPE)


def _keyword(written: WrittenKeyword, remarks: Remarks) -> Keyword:
    """Unlabelled text is taken to say when the keyword applies."""
    scope: dict[Role, list[str]] = {role: [] for role in SCOPE}
    field = scope[Role.APPLIES]
    field.append(written.phrase.gloss)
    for detail in written.details:
        if detail.role in SCOPE:
            field = scope[detail.role]
            field += ["\n", detail.value]
        else:
            own_line = detail.line.after_gap or detail.line.bullet
            field += ["\n" if own_line else " ", detail.line.text]
    marks = _marks(written.stress, written.line.number, remarks)
    return Keyword(
        name=written.phrase.name,
        modifier=written.phrase.modifier,
        light=Mark.LIGHT in marks,
        deep=Mark.DEEP in marks,
        origin="".join(scope[Role.ORIGIN]).strip(),
        applies="".join(scope[Role.APPLIES]).strip(),
        excludes="".join(scope[Role.EXCLUDES]).strip(),
    )


def _marks(written: str, line: int, remarks: Remarks) -> set[Mark]:
    written = re.sub(r"(?i)\bboth\b", "light, deep", written)
    words = set(WORD.findall(written.lower())) - _FILLER
    marks = {mark for mark in Mark if mark in words}
    if marks:  # "light (-1)" only repeats itself
        words = set(WORD.findall(_PENALTY.sub(" ", written.lower()))) - _FILLER
    if words - marks:
        cause = f"a character's stress is light or deep, so {quoted(written)} is left out."
        remarks.add(line, cause)
        return set()
    return marks


def progression_in(outline: Outline) -> Iterator[tuple[MarkdownLine, Milestone]]:
    for line in dict.fromkeys(entry.line for entry in outline.parts[Role.PROGRESSION]):
        if _LOG_HEAD.match(line.text):
            continue
        row = cells(line.marked)
        if len(row) < 2:
            yield line, Milestone(milestone=line.text)
        elif any(row):
            level, milestone, gained, *rest = (*row, "", "")
            deepened = " | ".join(filter(None, rest))
            gained, deepened = ("" if cell == "-" else cell for cell in (gained, deepened))
            yield (
                line,
                Milestone(level=level, milestone=milestone, gained=gained, deepened=deepened),
            )

"""Reads the stat-block text that `writing` writes, and the looser forms in which people type it."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct, field
from pydantic import ValidationError

from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import explain
from tracker.formats.front_matter import MarkdownDocument
from tracker.formats.markdown_inline import is_placeholder, unmarked
from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.note_titles import with_doubts
from tracker.formats.notes import note_lines
from tracker.formats.read_problems import NothingHere
from tracker.formats.unwrapping import LineSyntax
from tracker.games.sentius.formats.reading.draft import LABELS, Draft, is_understood
from tracker.words import shortened

_TELLING_LABELS = frozenset(
    ["kind", "skill", "abilities", "armor", "skills", "weapon", "weapons", "pool", "power"]
)
_PART = re.compile(r"abilities|combat|equipment|gear|pools|powers|skills|weapons", re.IGNORECASE)


class _Section(Struct):
    title: MarkdownLine
    name: str
    fields: list[tuple[MarkdownLine, str, str]] = field(default_factory=list)
    """Each line with its label and its value. The label is empty if it is not one of ours."""


def read(text: str, source: str) -> ImportResult:
    lines = note_lines(text, source, _SYNTAX)
    has_properties = bool(MarkdownDocument.split(text).front_matter)
    parts = (_creature(each, source, has_properties) for each in _sections(lines))
    return with_doubts(ImportResult.merged(parts), lines, source)


def _creature(section: _Section, source: str, has_properties: bool) -> ImportResult:
    problems: list[Problem] = []

    def report(line: MarkdownLine, cause: str) -> None:
        problems.append(Problem(source, line.number, cause))

    kinds = [(line, value) for line, label, value in section.fields if label == "kind"]
    if not any(label in _TELLING_LABELS for _, label, _ in section.fields):
        return ImportResult()
    name = shortened(section.name)
    if doubt := _doubt_about(section, has_properties):
        cause = f"{name} was skipped: {doubt}."
        return ImportResult(problems=(NothingHere(source, section.title.number, cause),))
    try:
        draft = Draft(section.name, kinds[0][1] if kinds else "enemy")
    except ValueError as error:
        report(kinds[0][0] if kinds else section.title, f"{name} was skipped: {_cause(error)}.")
        return ImportResult(problems=tuple(problems))
    if not kinds:
        report(section.title, f'{name} has no "Kind:" line, and was taken for an enemy.')
    for line, label, value in section.fields:
        try:
            draft.take(label, value)
        except ValueError as error:
            report(line, f'"{shortened(line.text, 40)}" was skipped: {_cause(error)}.')
    try:
        return ImportResult.of(draft.finished(partial(report, section.title)), problems)
    except ValueError as error:
        report(section.title, f"{name} was skipped: {_cause(error)}.")
        return ImportResult(problems=tuple(problems))


def _doubt_about(section: _Section, has_properties: bool) -> str:
    """Other games have kinds, armor and skills too, so one must be in this game's terms."""
    if is_placeholder(section.title.marked):
        return "it is an unfilled template"
    labelled = [(label, value) for _, label, value in section.fields if value]
    known = [each for each in labelled if is_understood(*each)]
    # A note on an item may say only "Weapon: Knife" or "Armor: light", beside labels of its own.
    may_be_an_item = len(known) == 1 and (has_properties or len(labelled) > 1)
    for label, value in known:
        is_anyones = label == "weapon" or (label == "armor" and "/" not in value)
        if label in _TELLING_LABELS and not (is_anyones and may_be_an_item):
            return ""
    return 'nothing in it is in the terms of Sentius, such as "Kind: enemy"'


def _cause(error: ValueError) -> str:
    return explain(error) if isinstance(error, ValidationError) else str(error)


def _split(text: str) -> tuple[str, str]:
    head, colon, rest = text.partition(":")
    return " ".join(unmarked(head[:40]).lower().split()) if colon else "", rest.strip()


def _field_of(text: str) -> str | None:
    key = _split(text)[0]
    return key if key == "name" else LABELS.get(key)


def _is_whole(text: str) -> bool:
    key, value = _split(text)
    return is_understood(LABELS.get(key, ""), value)


_SYNTAX = LineSyntax(_field_of, _is_whole)


def _sections(lines: Iterable[MarkdownLine]) -> Iterator[_Section]:
    """A block begins at a heading or a `Name:` line, or on the bare line above a `Kind:`."""
    section: _Section | None = None
    for line in lines:
        key, value = _split(line.text)
        label = LABELS.get(key, "")
        fields = section.fields if section else []
        if section and line.heading > section.title.heading > 0 and _PART.fullmatch(line.text):
            continue
        if line.heading or key == "name" or (section is None and not label):
            start = _Section(line, value if key == "name" and not line.heading else line.text)
        elif label == "kind" and section and fields and _ends_with_a_name(section):
            title = fields.pop()[0]
            start = _Section(title, title.text, [(line, label, value)])
        elif section is None:
            start = _Section(line, "", [(line, label, value)])
        else:
            fields.append((line, label, value))
            continue
        if section:
            yield section
        section = start
    if section:
        yield section


def _ends_with_a_name(section: _Section) -> bool:
    """A line with a stranger's label, such as "Tags: npc", does not displace a title above it."""
    line, label, value = section.fields[-1]
    is_strange = value and not any(label for _, label, _ in section.fields)
    return not (label or line.bullet or line.text.endswith(".") or is_strange)

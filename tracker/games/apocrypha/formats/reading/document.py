"""Reads one file. In an adventure folder, its name decides how it is read."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import PurePath

from msgspec import Struct
from pydantic import ValidationError

from tracker.commands.counters import SetCounter
from tracker.commands.import_result import ImportResult
from tracker.errors import explain
from tracker.formats.front_matter import MarkdownDocument
from tracker.formats.note_titles import with_doubts
from tracker.formats.notes import note_lines
from tracker.formats.read_problems import NothingHere, Summary, Unreadable
from tracker.games.apocrypha.formats.reading.adversary import adversary_from
from tracker.games.apocrypha.formats.reading.blocks import Block, BlockKind, blocks_in
from tracker.games.apocrypha.formats.reading.character import character_from
from tracker.games.apocrypha.formats.reading.encounter_sheet import (
    before_the_log,
    is_encounter_sheet,
    is_player_state,
    sheet_from,
    template_line,
)
from tracker.games.apocrypha.formats.reading.keywords import WrittenKeyword, keywords_in
from tracker.games.apocrypha.formats.reading.numbers import leading_number
from tracker.games.apocrypha.formats.reading.outline import Outline
from tracker.games.apocrypha.formats.reading.remarks import Remarks
from tracker.games.apocrypha.formats.reading.roles import SYNTAX, Entry, Role, entries_of
from tracker.games.apocrypha.model.campaign import MAX_FEAR
from tracker.model.creature import Creature

FRONT_PAGE = "adventure.md"
_HISTORY = "history.md"
_SUMMARY = "character.md"


class LocatedCreature(Struct, frozen=True, dict=True):
    """A creature with the lines that it was read from, so that they can be edited."""

    creature: Creature
    block: Block
    is_summary: bool

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.block, Remarks(""))

    @cached_property
    def keywords(self) -> list[WrittenKeyword]:
        return keywords_in(self.outline.parts[Role.KEYWORDS], Remarks(""))


def read(text: str, source: str) -> ImportResult:
    name = PurePath(source).name.lower()
    if name == _HISTORY:
        cause = "an adventure's history is not read for stat blocks."
        return ImportResult(problems=(NothingHere(source, None, cause),))
    if name == FRONT_PAGE:
        document = MarkdownDocument.split(text)
        return ImportResult.merged([_fear(document, source), _creatures(text, source)])
    found = _creatures(text, source)
    return _summary(found) if name == _SUMMARY else found


def located(text: str, source: str) -> Iterator[LocatedCreature]:
    """The creatures that `read` finds, with their lines. May raise `Unreadable`."""
    name = PurePath(source).name.lower()
    if name == _HISTORY:
        return
    entries = _entries(text, source)
    is_summary = name == _SUMMARY or is_encounter_sheet(entries)
    for block in blocks_in(entries):
        for creature in _creature(block, source).creatures:
            if not is_player_state(creature.name):
                yield LocatedCreature(creature, block, is_summary)


def _entries(text: str, source: str) -> Sequence[Entry]:
    """The files that every adventure has are not named after a creature."""
    name = PurePath(source).name.lower()
    body = MarkdownDocument.split(text).body if name == FRONT_PAGE else text
    entries = entries_of(note_lines(body, "" if name in (FRONT_PAGE, _SUMMARY) else source, SYNTAX))
    return before_the_log(entries) if is_encounter_sheet(entries) else entries


def _creatures(text: str, source: str) -> ImportResult:
    try:
        entries = _entries(text, source)
    except Unreadable as error:
        return ImportResult(problems=(error.problem(source),))
    is_sheet = is_encounter_sheet(entries)
    if is_sheet and (line := template_line(entries)):
        cause = "this encounter sheet is an unfilled template."
        return ImportResult(problems=(NothingHere(source, line, cause),))
    found = ImportResult.merged(_creature(block, source) for block in blocks_in(entries))
    found = with_doubts(found, (each.line for each in entries), source)
    return sheet_from(entries, found, source) if is_sheet else found


def _summary(found: ImportResult) -> Summary:
    return Summary(found.creatures, problems=found.problems)


def _creature(block: Block, source: str) -> ImportResult:
    """A block that fails reports only the cause, without its earlier warnings."""
    remarks = Remarks(source, block.name)
    build = adversary_from if block.kind is BlockKind.ADVERSARY else character_from
    try:
        creature = build(Outline(block, remarks), remarks)
    except ValidationError as error:
        return remarks.failure(Unreadable(f"{explain(error)}.", block.line))
    except Unreadable as error:
        return remarks.failure(error)
    return ImportResult.of(creature, remarks.problems)


def _fear(document: MarkdownDocument, source: str) -> ImportResult:
    try:
        setting = document.settings().get("fear")
    except Unreadable as error:
        return ImportResult(problems=(error.problem(source),))
    if setting is None:
        return ImportResult()
    remarks = Remarks(source)
    fear = leading_number(setting.text or "")
    if fear is None:
        remarks.add(setting.line, "fear is not a whole number, so the pool stays as it is.")
        return ImportResult(problems=remarks.problems)
    fear = remarks.clamped(setting.line, "Fear", fear, 0, MAX_FEAR)
    return ImportResult(commands=(SetCounter(None, "fear", fear),), problems=remarks.problems)

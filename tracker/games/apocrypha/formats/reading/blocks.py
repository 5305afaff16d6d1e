"""Where each creature begins and ends.

Headings are unreliable, so a block is found by its numbers. At the first line that cannot belong
to the current block, we look back for the likeliest title.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct, field

from tracker.games.apocrypha.formats.reading.phrases import keyword_phrase, tiered_title
from tracker.games.apocrypha.formats.reading.roles import SECTIONS, Entry, Role

_OF_ADVERSARIES = {Role.TIER, Role.DIFFICULTY, Role.THRESHOLD}
_OF_CHARACTERS = {Role.HOPE, Role.LEVEL}
_KEYWORD_LISTS = {Role.KEYWORDS, Role.KEYWORD_TABLE}
_FIGURES = _OF_ADVERSARIES | _OF_CHARACTERS | _KEYWORD_LISTS
_TITLES = {Role.TIERED_TITLE, Role.NAME, Role.PROSE}
_BETWEEN_TITLE_AND_FIGURES = {Role.PUBLIC_NAME, Role.DESCRIPTION, Role.STATS}
_OWN_WORDS = re.compile(r"keywords?\b|fear\s|current\s|difficulty", re.IGNORECASE)
_NO_HEADING = sys.maxsize


class BlockKind(Enum):
    ADVERSARY = auto()
    CHARACTER = auto()


class Block(Struct, frozen=True):
    kind: BlockKind
    title: Entry | None
    body: Sequence[Entry]

    @property
    def line(self) -> int:
        return (self.title or self.body[0]).line.number

    @property
    def name(self) -> str:
        written = (self.title.value or self.title.line.text) if self.title else ""
        return title.name if (title := tiered_title(written)) else written


class _Span(Struct):
    """A stretch of entries that may turn out to be a block."""

    start: int
    title: Entry | None
    interrupts: bool
    """If it turns out not to be a block, it is merged into the previous span."""
    within_notes: bool
    end: int = 0
    seen: set[Role] = field(default_factory=set)
    in_own_words: set[Role] = field(default_factory=set)
    """The parts that it labels in this game's own words, such as "Keywords" and not "Traits"."""
    lists_modifiers: bool = False
    section_level: int = _NO_HEADING

    @property
    def title_level(self) -> int:
        return self.title.line.heading if self.title else 0

    @property
    def in_notes(self) -> bool:
        return Role.NOTES in self.seen or (self.within_notes and self.kind is None)

    @property
    def kind(self) -> BlockKind | None:
        """Notes are full of examples, so it takes more evidence to be a block there."""
        seen, in_the_open = self.seen, not self.within_notes
        listed = seen & _KEYWORD_LISTS
        has_keywords = listed or Role.KEYWORD in seen
        if self.title and self.title.role is Role.TIERED_TITLE:
            stands_alone = in_the_open and (self.title_level or listed or Role.STRESS in seen)
            return BlockKind.ADVERSARY if stands_alone or seen & _OF_ADVERSARIES else None
        # A lone difficulty may be that of a cliff or a lock.
        if len(seen & _OF_ADVERSARIES) > 1 or (in_the_open and Role.THRESHOLD in seen):
            return BlockKind.ADVERSARY
        if has_keywords and seen & {Role.HOPE, Role.APPLIES, Role.EXCLUDES}:
            return BlockKind.CHARACTER
        # Other games have levels, traits and abilities too, so those prove nothing by themselves.
        own = self.in_own_words
        has_modifiers = seen & {Role.KEYWORD, Role.KEYWORD_TABLE} or self.lists_modifiers
        is_ours = has_modifiers and own and (own & _KEYWORD_LISTS or not listed)
        if is_ours and seen & {Role.LEVEL, Role.ORIGIN}:
            return BlockKind.CHARACTER
        if in_the_open and has_keywords and seen & {*_OF_ADVERSARIES, Role.ABILITIES}:
            spends_fear = Role.ABILITY in seen or Role.ABILITIES in own
            return BlockKind.ADVERSARY if is_ours or spends_fear else None
        is_sheet = in_the_open and is_ours and listed and Role.KEYWORD in seen
        return BlockKind.CHARACTER if is_sheet else None

    def take(self, entry: Entry) -> None:
        self.seen.add(entry.role)
        if entry.role is not Role.PROSE and _OWN_WORDS.match(entry.line.text):
            self.in_own_words |= {entry.role} - {Role.KEYWORD, Role.TIERED_TITLE}
        self.lists_modifiers |= entry.role is Role.KEYWORDS and bool(keyword_phrase(entry.value))
        if entry.role in SECTIONS and entry.line.heading:
            self.section_level = min(self.section_level, entry.line.heading)

    def ends_at(self, heading: int) -> bool:
        if 0 < self.title_level < self.section_level:
            return heading <= self.title_level
        # The levels tell us nothing, and notes may have headings of their own.
        return heading < self.section_level or (heading == self.section_level and not self.in_notes)

    def yields_to(self, title: Entry | None, figure: Role) -> bool:
        """Whether this figure, under this title, begins another creature."""
        if title and title.role is Role.TIERED_TITLE:
            return True
        if figure not in _FIGURES:
            return False
        if self.in_notes:
            return title is not None and bool(title.line.heading or not self.title_level)
        foreign = {
            BlockKind.ADVERSARY: _OF_CHARACTERS,
            BlockKind.CHARACTER: {Role.THRESHOLD},
            None: set(),
        }
        return title is not None and (figure in self.seen or figure in foreign[self.kind])


def blocks_in(entries: Sequence[Entry]) -> Iterator[Block]:
    kept: list[tuple[BlockKind, _Span]] = []
    for span in _spans(entries):
        if span.kind:
            kept.append((span.kind, span))
        elif span.interrupts and kept and kept[-1][1].end == span.start:
            kept[-1][1].end = span.end
    for kind, span in kept:
        yield Block(kind, span.title, entries[span.start + bool(span.title) : span.end])


def _spans(entries: Sequence[Entry]) -> list[_Span]:
    spans: list[_Span] = []
    current: _Span | None = None
    candidates: list[int] = []  # the possible titles since the last figure

    def begin(start: int, title: Entry | None, index: int) -> _Span:
        if current:
            current.end = start
        span = _Span(start, title, bool(current), bool(current and current.in_notes))
        for earlier in entries[start:index]:
            span.take(earlier)
        spans.append(span)
        return span

    for index, entry in enumerate(entries):
        role, heading = entry.role, entry.line.heading
        if current and heading and role in _TITLES and current.ends_at(heading):
            current = None
        if role is Role.TIERED_TITLE and heading:
            current, candidates = begin(index, entry, index), []
        elif role in _TITLES:
            candidates.append(index)
        elif _is_a_figure(entry, entries[index - 1] if index else None):
            start = _likeliest_title(entries, candidates, entry)
            title = None if start is None else entries[start]
            if current is None or current.yields_to(title, role):
                current = begin(index if start is None else start, title, index)
            candidates = []
        elif role in SECTIONS - _BETWEEN_TITLE_AND_FIGURES - {Role.NOTES}:
            candidates = []
        if current:
            current.take(entry)
            current.end = index + 1
    return spans


def _is_a_figure(entry: Entry, above: Entry | None) -> bool:
    """An encounter sheet gives a minor adversary nothing but its stress, under its title."""
    if entry.role is Role.STRESS:
        return bool(above and above.role is Role.TIERED_TITLE and not above.line.heading)
    is_listed = entry.line.bullet or entry.line.heading
    return entry.role in _FIGURES or bool(entry.role is Role.KEYWORD and is_listed)


def _likeliest_title(entries: Sequence[Entry], candidates: list[int], figure: Entry) -> int | None:
    """The nearest candidate of the most convincing kind."""
    headings = [index for index in candidates if entries[index].line.heading]
    below = [index for index in candidates if not headings or index > headings[-1]]
    plain = [index for index in below if not entries[index].line.bullet]
    names = [index for index in plain if _could_be_a_name(entries[index].line.text)]
    unmarked_text = figure.role is Role.KEYWORDS and figure.line.marked.isalpha()
    # A tier or a label marks a title outright. Unmarked text may be pasted under any heading.
    sorts = (
        [index for index in below if entries[index].role is not Role.PROSE],
        [index for index in headings if entries[index].line.heading < figure.line.heading],
        names if unmarked_text and not figure.line.heading else [],
        headings,
        names,
        plain,
    )
    return next((sort[-1] for sort in sorts if sort), None)


def _could_be_a_name(text: str) -> bool:
    return not text.endswith((".", ":", "!", "?", ","))

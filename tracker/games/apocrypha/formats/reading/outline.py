"""Splits a block into its parts: labelled values, keywords, abilities and notes."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from tracker.formats.markdown_inline import is_placeholder, labelled
from tracker.formats.markdown_lines import MarkdownLine, prose
from tracker.formats.markdown_writing import inline
from tracker.formats.read_problems import UnfilledTemplate, Unreadable
from tracker.games.apocrypha.formats.reading.blocks import Block, BlockKind
from tracker.games.apocrypha.formats.reading.phrases import keyword_list, keyword_phrase
from tracker.games.apocrypha.formats.reading.remarks import Remarks, quoted
from tracker.games.apocrypha.formats.reading.roles import FACTS, SCOPE, SECTIONS, Entry, Role

_PARTS_OF = {
    BlockKind.ADVERSARY: SECTIONS - {Role.PROGRESSION},
    BlockKind.CHARACTER: SECTIONS - {Role.ABILITIES},
}
_FACTS_OF = {
    BlockKind.ADVERSARY: FACTS - {Role.HOPE, Role.LEVEL, Role.MAX_KEYWORDS},
    BlockKind.CHARACTER: {Role.NAME, Role.HOPE, Role.LEVEL, Role.MAX_KEYWORDS},
}
_ASIDE = Role.PROSE
"""The text under an unknown heading. It is kept with the notes."""


class Outline:
    def __init__(self, block: Block, remarks: Remarks) -> None:
        self.block = block
        self.facts: dict[Role, Entry] = {}
        self.parts: defaultdict[Role, list[Entry]] = defaultdict(list)
        self._remarks = remarks
        self._part = Role.DESCRIPTION
        self._level = 0
        self._headed: set[Role] = set()
        self._has_keywords_section = any(
            each.role is Role.KEYWORDS
            for each in takewhile(lambda each: each.role is not Role.NOTES, block.body)
        )
        body = block.body if block.title and block.title.line.heading else _trimmed(block.body)
        for entry, following in zip(body, [*body[1:], None], strict=False):
            self._place(entry, following)

    @property
    def name(self) -> str:
        title = self.facts.get(Role.NAME) or self.block.title
        name = title.value if title and title.role is Role.NAME else self.block.name
        if title is None or not name:
            raise Unreadable("it has no name. Put one on a line above it.", self.block.line)
        if is_placeholder(title.value or title.line.marked):
            raise UnfilledTemplate("it is an unfilled template.", title.line.number)
        return name

    def text_of(self, *parts: Role, also: Sequence[MarkdownLine] = ()) -> str:
        lines = {entry.line for part in parts for entry in self.parts[part]}
        return prose(sorted({*lines, *also}, key=lambda each: each.number))

    def _place(self, entry: Entry, following: Entry | None) -> None:
        if entry.role in _PARTS_OF[self.block.kind] and self._may_begin(entry):
            self._begin(entry)
        elif self._part is Role.NOTES:
            self.parts[Role.NOTES].append(entry)
        elif entry.role in _FACTS_OF[self.block.kind] and self._is_about_the_creature(entry):
            self._record(entry)
        else:
            self._part = part = self._part_for(entry, following)
            self.parts[Role.NOTES if part in (_ASIDE, Role.STATS) else part].append(entry)

    def _part_for(self, entry: Entry, following: Entry | None) -> Role:
        """Keywords and abilities need no section line, since their shape tells what they are."""
        role, heading = entry.role, entry.line.heading
        is_advice = self._part is _ASIDE and not heading and Role.ABILITIES in self._headed
        if role is Role.ABILITY and self.block.kind is BlockKind.ADVERSARY and not is_advice:
            return Role.ABILITIES
        if self._is_keyword_astray(entry) or (heading and following and following.role in SCOPE):
            return Role.KEYWORDS
        if heading and role is not Role.KEYWORD and not 0 < self._level < heading:
            return _ASIDE
        return self._part

    def _may_begin(self, section: Entry) -> bool:
        """Inside the notes, a section starts only if it is new and at the notes' heading level."""
        if self._part is not Role.NOTES:
            return True
        heading = section.line.heading
        same_rank = 0 < heading <= self._level if self._level else not section.value
        return same_rank and (section.role not in self._headed or section.role is Role.STATS)

    def _begin(self, section: Entry) -> None:
        self._part, self._level = section.role, section.line.heading
        self._headed.add(section.role)
        is_list = section.role is Role.KEYWORDS
        for text in keyword_list(section.value) if is_list else filter(None, [section.value]):
            gap = section.line.after_gap or section.role is not Role.DESCRIPTION
            line = MarkdownLine(
                section.line.number, inline(text), text, bullet="-" * is_list, after_gap=gap
            )
            role = Role.KEYWORD if is_list and keyword_phrase(text) else Role.PROSE
            self.parts[section.role].append(Entry(line, role))

    def _is_about_the_creature(self, fact: Entry) -> bool:
        """False for an example under an unknown heading, or for one keyword's stress."""
        if self._part is Role.KEYWORDS and fact.line.text.lower().startswith("stress:"):
            return "/" in fact.value
        return self._part is not _ASIDE or not (fact.role in self.facts or fact.role is Role.STRESS)

    def _record(self, fact: Entry) -> None:
        if self._part is Role.KEYWORDS:
            self._part = Role.STATS
        first = self.facts.setdefault(fact.role, fact)
        if first.value != fact.value:
            cause = f"a second {fact.role.label}, {quoted(fact.value)}, is left out."
            self._remarks.add(fact.line.number, cause)

    def _is_keyword_astray(self, entry: Entry) -> bool:
        if entry.role not in (Role.KEYWORD, Role.KEYWORD_TABLE):
            return False
        if self._part is _ASIDE:
            is_first_list = not (self._has_keywords_section or self.parts[Role.KEYWORDS])
            return bool(entry.line.heading) or is_first_list
        if self._part is Role.DESCRIPTION:
            return not self._has_keywords_section
        return self._part is Role.STATS


def _trimmed(body: Sequence[Entry]) -> Sequence[Entry]:
    """With no heading to end it, a block ends where plain prose follows its last figure."""
    if any(each.role in (Role.NOTES, Role.PROGRESSION) for each in body):
        return body
    last = max((i for i, each in enumerate(body) if each.role is not Role.PROSE), default=-1)
    return [*body[: last + 1], *takewhile(_carries_on, body[last + 1 :])]


def _carries_on(entry: Entry) -> bool:
    line = entry.line
    is_row = "|" in line.marked or "\t" in line.marked or " +" in line.text
    is_wrapped = line.marked[:1].islower() and not line.after_gap
    return bool(line.bullet or is_row or is_wrapped or all(labelled(line.marked)))

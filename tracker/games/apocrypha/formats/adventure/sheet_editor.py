"""Makes the line edits that update a character sheet's file."""

import re
from collections.abc import Iterator

from tracker.formats.source_file import UNSEEN_END, Edit, SourceFile, Unwritable, label_shape
from tracker.games.apocrypha.commands.progression import KEYWORDS_PER_LEVEL
from tracker.games.apocrypha.formats.reading.character import progression_in
from tracker.games.apocrypha.formats.reading.document import LocatedCreature
from tracker.games.apocrypha.formats.reading.keywords import WrittenKeyword
from tracker.games.apocrypha.formats.reading.roles import SCOPE, Role
from tracker.games.apocrypha.formats.writing import keyword_section, log_table, marks_tag
from tracker.games.apocrypha.model.character import Keyword, Milestone

_HOPE = re.compile(rf"{label_shape('Hope')}(?P<figure>\d+)(?:/\d|{UNSEEN_END})")
_LEVEL = re.compile(rf"{label_shape('Current Level')}(?P<figure>\d+)")
_MAX_KEYWORDS = re.compile(rf"{label_shape('Max Keywords')}(?P<figure>\d+)")
_KEYWORD = re.compile(
    rf"### .+? \((?P<modifier>[-+]\d+)\)(?P<marks>(?: \[Stress: [^\[\]]*\])?){UNSEEN_END}"
)
_ROW = re.compile(rf"\|(?:(?:\\.|[^\\|])*\|){{4}}{UNSEEN_END}")


class SheetEditor:
    def __init__(self, place: LocatedCreature, source_file: SourceFile) -> None:
        self._outline, self._source_file = place.outline, source_file
        self._keywords = {" ".join(each.phrase.name.split()): each for each in place.keywords}

    def hope(self, hope: int) -> Iterator[Edit]:
        return self._source_file.filling(self._line_of(Role.HOPE), _HOPE, figure=hope)

    def level(self, level: int) -> Iterator[Edit]:
        yield from self._source_file.filling(self._line_of(Role.LEVEL), _LEVEL, figure=level)
        if most := self._outline.facts.get(Role.MAX_KEYWORDS):
            number = KEYWORDS_PER_LEVEL * level
            yield from self._source_file.filling(most.line.number, _MAX_KEYWORDS, figure=number)

    def modifier(self, name: str, keyword: Keyword) -> Iterator[Edit]:
        line = self._keywords[name].line.number
        return self._source_file.filling(line, _KEYWORD, modifier=f"{keyword.modifier:+}")

    def marks(self, name: str, keyword: Keyword) -> Iterator[Edit]:
        line = self._keywords[name].line.number
        return self._source_file.filling(line, _KEYWORD, marks=marks_tag(keyword))

    def new_keyword(self, keyword: Keyword, after: str | None) -> Iterator[Edit]:
        if not self._keywords:
            raise Unwritable("the sheet has no keywords to put it among")
        neighbour = self._keywords[after or next(iter(self._keywords))]
        lines = self._lines_of(neighbour)
        line = lines[-1] if after else self._source_file.last_filled(before=lines[0])
        yield self._source_file.inserting(line, f"\n{keyword_section(keyword)}", like=lines[0])

    def without_keyword(self, name: str) -> Iterator[Edit]:
        written = self._keywords[name]
        if any(each.line.after_gap and each.role not in SCOPE for each in written.details):
            raise Unwritable(f"prose stands under line {written.line.number}")
        for line in self._lines_of(written):
            if not self._source_file.content_of(line - 1).strip():
                yield self._source_file.removing(line - 1)
            yield self._source_file.removing(line)

    def new_row(self, milestone: Milestone) -> Iterator[Edit]:
        source_file, body = self._source_file, self._outline.block.body
        head, _, row = log_table([milestone]).rpartition("\n")
        if log := self._outline.parts[Role.PROGRESSION]:
            line = next((e for e in log if e.line.marked.startswith("|")), log[0]).line.number
            source_file.matching(line, _ROW)
            while source_file.content_of(line + 1).startswith("|"):
                line += 1
        elif heading := next((each for each in body if each.role is Role.PROGRESSION), None):
            line = heading.line.number
            yield source_file.inserting(line, f"\n{head}")
        else:
            line = self._end_of_section(self._line_of(Role.LEVEL))
            yield source_file.inserting(line, f"\n## Progression Log\n\n{head}")
        yield source_file.inserting(line, row)

    def without_row(self, milestone: Milestone) -> Iterator[Edit]:
        for line, each in progression_in(self._outline):
            if each == milestone:
                self._source_file.matching(line.number, _ROW)
                yield self._source_file.removing(line.number)

    def _line_of(self, role: Role) -> int:
        if fact := self._outline.facts.get(role):
            return fact.line.number
        raise Unwritable(f"the sheet has no line for its {role.label}")

    def _lines_of(self, keyword: WrittenKeyword) -> list[int]:
        self._source_file.matching(keyword.line.number, _KEYWORD)
        lines = keyword.line, *(each.line for each in keyword.details)
        return [each.number + more for each in lines for more in range(each.wraps + 1)]

    def _end_of_section(self, start: int) -> int:
        end = start
        for line in (each.line for each in self._outline.block.body if each.line.number > start):
            if line.heading:
                break
            end = line.number + line.wraps
        return end

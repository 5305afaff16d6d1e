"""Finds where each stat block of a text begins and ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.commands.import_result import ImportResult
from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.note_titles import with_doubts
from tracker.formats.notes import note_lines
from tracker.formats.read_problems import NothingHere
from tracker.games.ogre_dust.formats.reading.block import Block, is_prose
from tracker.games.ogre_dust.formats.reading.fields import field_of, figures_of
from tracker.games.ogre_dust.formats.reading.names import name_place
from tracker.games.ogre_dust.formats.reading.starter_powers import with_summoned
from tracker.games.ogre_dust.formats.reading.variants import SYNTAX, in_usual_form
from tracker.games.ogre_dust.model.stat_block import Monster


def read(text: str, source: str) -> ImportResult:
    lines = in_usual_form(_respaced(each) for each in note_lines(text, source, SYNTAX) if each.text)
    anchors = [place for place, line in enumerate(lines) if len(figures_of(line.text)) > 1]
    if not anchors:
        return ImportResult()
    starts = [_start(lines, *pair) for pair in zip([-1, *anchors], anchors, strict=False)]
    blocks = zip(starts, anchors, [*starts[1:], len(lines)], strict=True)
    borrowed: list[Monster] = []
    parts = [
        Block(source, borrowed).read(lines[a:b], lines[b], lines[b + 1 : c]) for a, b, c in blocks
    ]
    if starts[0]:
        cause = "what comes before the first stat block was left out."
        parts.insert(0, ImportResult(problems=(NothingHere(source, lines[0].number, cause),)))
    return with_summoned(with_doubts(ImportResult.merged(parts), lines, source), borrowed)


def _respaced(line: MarkdownLine) -> MarkdownLine:
    """Quoted text keeps its spaces."""
    return line if '"' in line.text else replace(line, text=" ".join(line.text.split()))


def _start(lines: Sequence[MarkdownLine], last_anchor: int, anchor: int) -> int:
    """Where the block begins whose attributes stand at `anchor`."""
    fields = anchor
    while fields > last_anchor + 1 and (field := field_of(lines[fields - 1].text)):
        fields -= 1
        if field[0] == "name":
            return fields
    prose = fields
    while prose > last_anchor + 1 and is_prose(lines[prose - 1]):
        prose -= 1
    place = name_place(lines[prose:fields])
    return fields if place is None else prose + place

"""Packs a character's keywords into a few lines, for a folded card.

The places do not depend on the marks, so that nothing moves in the course of a fight.
"""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.games.apocrypha.model.character import Keyword
from ui import theme
from ui.paint.sketch import Sketch
from ui.theme import Ink

_LINE = 19
_TIGHT_LINE = 17
"""Past three lines, so that five cards of four lines still fit a laptop."""
_PAD = 4
_WORDS = theme.Type(11)
_FIGURE = theme.Type(11, bold=True)
_DOT = 2


class Cell(Struct, frozen=True):
    keyword: Keyword
    label: str
    area: QRectF

    def draw(self, sketch: Sketch) -> None:
        keyword, inner = self.keyword, self.area.adjusted(_PAD, 0, -_PAD, 0)
        ink = Ink.STRESS if keyword.marks else Ink.TEXT
        sketch.text(inner, f"{keyword.effective:+}", _FIGURE, ink)
        words = inner.adjusted(_figure_width(keyword), 0, 0, 0)
        sketch.text(words, self.label, _WORDS, ink)
        self._underline(sketch, words)

    def _underline(self, sketch: Sketch, words: QRectF) -> None:
        """Solid for deep stress and dotted for light, since colour alone must not tell."""
        line = QRectF(words.left(), words.bottom() - 3, words.width(), _DOT)
        if self.keyword.deep:
            solid = line.width() / (2 if self.keyword.light else 1)
            sketch.box(line.adjusted(0, 0, solid - line.width(), 0), Ink.STRESS, radius=1)
            line.setLeft(line.left() + solid + _DOT)
        if self.keyword.light:
            for left in range(ceil(line.left()), int(line.right()), 2 * _DOT):
                sketch.box(QRectF(left, line.top(), _DOT, _DOT), Ink.STRESS, radius=1)


def arranged(keywords: Sequence[Keyword], area: QRectF) -> list[Cell]:
    """Whole names if they fit two to a line on average, and else any short names."""
    whole = _packed(keywords, [each.name for each in keywords], area)
    lines = len({cell.area.top() for cell in whole})
    if lines <= ceil(len(keywords) / 2) and all(c.area.width() < area.width() for c in whole):
        return whole
    return _packed(keywords, [each.short_name or each.name for each in keywords], area)


def _packed(keywords: Sequence[Keyword], labels: Sequence[str], area: QRectF) -> list[Cell]:
    """The widest go first, each to the first line with room. A line keeps the sheet's order."""
    widths = [
        min(area.width(), ceil(_figure_width(keyword) + _WORDS.width(label)) + 2 * _PAD)
        for keyword, label in zip(keywords, labels, strict=True)
    ]
    lines: list[list[int]] = []
    for index in sorted(range(len(keywords)), key=lambda each: -widths[each]):
        room = area.width() - widths[index]
        if home := next((e for e in lines if sum(widths[held] for held in e) <= room), None):
            home.append(index)
        else:
            lines.append([index])
    cells, height = [], _TIGHT_LINE if len(lines) > 3 else _LINE
    for down, line in enumerate(sorted(map(sorted, lines))):
        left = area.left()
        for index in line:
            place = QRectF(left, area.top() + down * height, widths[index], height)
            cells.append(Cell(keywords[index], labels[index], place))
            left += widths[index]
    return cells


def _figure_width(keyword: Keyword) -> float:
    return _FIGURE.width("+" + "0" * len(str(abs(keyword.modifier)))) + 3

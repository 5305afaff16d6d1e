"""The left of the tray: the drafted action, its options and its chances."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from PySide6.QtCore import QRectF

from ui import theme
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink

_LINE = 24
_GAP = 4
_BAR_STEPS = 1000


class Chance(Struct, frozen=True):
    share: Fraction
    """How much of the bar is filled."""
    words: str
    beside: str = ""
    """Such as the dice that are thrown."""


class Setup(Struct, frozen=True):
    title: str = ""
    """Empty while nothing is drafted."""
    note: str = ""
    chips: Sequence[Chip] = ()
    chance: Chance | None = None

    def draw(self, sketch: Sketch) -> None:
        line, title = QRectF(0, 0, sketch.width, _LINE), self.title or "No action chosen"
        sketch.text(line, title, theme.STRONG, Ink.TEXT if self.title else Ink.MUTED)
        sketch.region(line, "Chosen action", tip=title)
        below, note = line.translated(0, _LINE), self.note
        if self.chance:
            _squeeze(sketch, below, self.chips)
            top = below.bottom() if self.chips else below.top()
            left_out = _draw_chance(sketch, self.chance, top + 2)
            top, note = top + 32, " · ".join(filter(None, (left_out, note)))
        else:
            top = below.top() + parts.chips(sketch, below, self.chips) + 5
        if note:
            area, lines = QRectF(0, top, sketch.width, 0), 2 if self.chips else 3
            area.setHeight(sketch.paragraph(area, note, theme.SMALL, Ink.MUTED, lines))
            sketch.region(area, "Particulars", tip=note)


def headline(who: str, what: str, whom: str = "") -> str:
    return f"{who} · {what}" + (f" → {whom}" if whom else "")


def _squeeze(sketch: Sketch, line: QRectF, chips: Sequence[Chip]) -> None:
    wanted, left = sum(each.width + _GAP for each in chips), line.left()
    for chip in chips:
        pitch = (chip.width + _GAP) * min(1, (line.width() + _GAP) / wanted)
        parts.chip(sketch, QRectF(left, line.top(), pitch - _GAP, line.height()), chip)
        left += pitch


def _draw_chance(sketch: Sketch, chance: Chance, top: float) -> str:
    """Returns what goes beside it, if there was no room for that."""
    line = QRectF(0, top, sketch.width, 20)
    used = sketch.text(line, chance.words, theme.STRONG, Ink.SELECTION)
    fits = used + 8 + theme.BODY.width(chance.beside) <= line.width()
    sketch.text(line, chance.beside * fits, align=RIGHT)
    sketch.region(line, "Chances", tip=", ".join(filter(None, (chance.words, chance.beside))))
    filled, bar = round(chance.share * _BAR_STEPS), QRectF(0, line.bottom() + 1, line.width(), 6)
    parts.gauge(sketch, bar, filled, filled, _BAR_STEPS, Ink.SELECTION)
    return "" if fits else chance.beside

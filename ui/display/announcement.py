"""Draws the latest roll or action on the players' screen."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF

from tracker.engine.public_view import Announcement, PublicDie
from ui.display.fitting import Unit, first_fitting
from ui.paint import shapes
from ui.paint.sketch import CENTER, Sketch
from ui.theme import TONES, Ink

_SIZES = (1.0, 0.85, 0.7, 0.55, 0.4, 0.25)


@lru_cache(maxsize=2)  # most actions change only one part of the screen
def announcement(
    moment: Announcement, width: float, height: float, units: Sequence[Unit]
) -> Sketch:
    layouts = (_layout(moment, width, unit, size) for unit in units for size in _SIZES)
    return first_fitting(layouts, height)


def _layout(moment: Announcement, width: float, unit: Unit, size: float) -> Sketch:
    sketch = Sketch(width)
    area, small = QRectF(0, 0, width, 0), unit.type(max(1, 1.25 * size))

    def add(height: float, gap: float = 0.3) -> None:
        area.translate(0, height and height + unit(gap * size))

    add(sketch.paragraph(area, moment.caption, small, Ink.MUTED, 6, CENTER))
    add(_dice(sketch, area, moment.dice, unit, size), gap=0)
    # With dice above it, the outcome keeps to one line so that the dice stay large.
    lines = 1 if moment.dice and width > unit(15) else 3
    headline = unit.type(max(1, 2.8 * size), serif=True)
    add(sketch.paragraph(area, moment.headline, headline, TONES[moment.tone], lines, CENTER), 0)
    footnote = unit.type(max(1, 1.4 * size))
    add(sketch.paragraph(area, moment.footnote, footnote, Ink.TEXT, 4, CENTER), gap=0)
    sketch.height = area.top()
    return sketch


def _dice(
    sketch: Sketch, area: QRectF, dice: Sequence[PublicDie], unit: Unit, size: float
) -> float:
    if not dice:
        return 0
    label = unit.type(bold=True)
    pitch = min(unit(max(4, 8.4 * size)), area.width() / len(dice))
    side = min(unit(max(2.6, 7.2 * size)), pitch * 0.9)
    for place, die in enumerate(dice):
        middle = area.center().x() + (place - (len(dice) - 1) / 2) * pitch
        outline = QRectF(middle - side / 2, area.top(), side, side * 0.95)
        ink = TONES[die.tone]
        sketch.shape(shapes.pentagon(outline), ink, ink, thickness=side / 30)
        figure = unit.type(max(1, side * 0.44 / unit.pixels), bold=True)
        sketch.text(outline.adjusted(0, side * 0.1, 0, 0), str(die.value), figure, Ink.INK, CENTER)
        under = QRectF(middle - pitch / 2, outline.bottom() + unit(0.15), pitch, label.line_height)
        sketch.text(under, die.label, label, ink, CENTER)
    return side + label.line_height

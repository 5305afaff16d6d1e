"""Draws the curtain: the campaign's name and backdrop, and the countdown of a break."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize

from ui.display.cover import titles, top_for
from ui.display.fitting import Unit
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink

_COUNTDOWN = 4
"""The size of its figures, in units."""


class Curtain(Struct, frozen=True):
    title: str
    backdrop: str
    """The campaign's own. A scene's would tell what the GM is preparing behind the curtain."""
    seconds_left: int | None = None

    @property
    def countdown(self) -> str:
        if not self.seconds_left:
            return "" if self.seconds_left is None else "Time to play"
        return "{}:{:02}".format(*divmod(self.seconds_left, 60))

    def sketch(self, size: QSize) -> Sketch:
        unit, sketch = Unit.of(size.height()), Sketch(size.width())
        area = QRectF(0, 0, size.width() * 0.84, size.height() * 0.36)
        lead = "" if self.seconds_left is None else "On a break"
        name = titles(lead, self.title, "", Ink.HOPE, area, unit, centred=True)
        below = unit(_COUNTDOWN * 1.2) if self.countdown else 0
        top = top_for(name.height + below, size, self.backdrop)
        sketch.place(name, QPointF(size.width() * 0.08, top))
        self._draw_countdown(sketch, QRectF(0, top + name.height, size.width(), below), unit)
        sketch.height = top + name.height + below
        return sketch

    def _draw_countdown(self, sketch: Sketch, area: QRectF, unit: Unit) -> None:
        if self.seconds_left == 0:
            sketch.text(area, self.countdown, unit.type(2.8, serif=True), Ink.HOPE, CENTER)
            return
        # A cell for each figure, so that the others stand still as one changes.
        style = unit.type(_COUNTDOWN, bold=True)
        widest = max(map(style.width, "0123456789"))
        widths = [widest if each.isdigit() else style.width(each) for each in self.countdown]
        left = area.center().x() - sum(widths) / 2
        for figure, width in zip(self.countdown, widths, strict=True):
            cell = QRectF(left, area.top(), width, area.height())
            sketch.text(cell, figure, style, Ink.HOPE, CENTER)
            left += width

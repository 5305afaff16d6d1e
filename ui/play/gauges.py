"""A participant's counters as bars: one to a line, several abreast, or one at the end of a row."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.model.counter import Counter
from ui import theme
from ui.paint import parts
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink

_LINE = 19
_CELL = 25
_GAP = 10
_FIGURES = theme.Type(12, bold=True)


class Gauge(Struct, frozen=True):
    counter: Counter
    coming: int
    """The value as the drafted action would leave it."""
    click: Callable[[], object] | None = None
    note: str = ""
    ink: Ink = Ink.SELECTION
    fills: bool = False
    """Harm raises it, so 0 is no cause for alarm."""

    @property
    def most(self) -> int:
        return self.counter.most or 0

    @property
    def figure_ink(self) -> Ink:
        return Ink.STRESS if self.counter.value <= 0 and not self.fills else Ink.TEXT

    @property
    def figure_width(self) -> float:
        """Enough for any value up to the most, so that a wound does not move the bar."""
        return max(22, *(theme.STRONG.width(str(n)) for n in (self.counter.value, self.most))) + 7

    def draw(self, sketch: Sketch) -> None:
        """Only the bar and the value, for a row."""
        line = QRectF(0, 0, sketch.width, _LINE)
        sketch.text(line, str(self.counter.value), theme.STRONG, self.figure_ink, RIGHT)
        self.draw_bar(sketch, line.adjusted(0, 6, -self.figure_width, -6))
        sketch.height = _LINE

    def draw_bar(self, sketch: Sketch, rect: QRectF) -> None:
        parts.gauge(sketch, rect, self.counter.value, self.coming, self.most, self.ink)

    def offer(self, sketch: Sketch, rect: QRectF, owner: str) -> None:
        state = f"{self.counter.label} {self.counter.value} of {self.most}"
        hint = state + f" ({self.note})" * bool(self.note) + "."
        hint += " Click to set it." if self.click else ""
        sketch.region(rect, f"{owner} {self.counter.label}", self.click, tip=hint, value=state)


def draw_gauges(sketch: Sketch, area: QRectF, gauges: Sequence[Gauge], owner: str) -> float:
    """Abreast if there are several and their names allow it. Returns their height."""
    if not gauges:
        return 0
    needed = max(theme.SMALL.width(g.counter.label) + _FIGURES.width(str(g.most)) for g in gauges)
    for across in (3, 2) if len(gauges) % 3 == 0 else (2,) if len(gauges) > 1 else ():
        if (needed + 3 + _GAP) * across - _GAP <= area.width():
            return _draw_abreast(sketch, area, gauges, owner, across)
    return _draw_lines(sketch, area, gauges, owner)


def _draw_lines(sketch: Sketch, area: QRectF, gauges: Sequence[Gauge], owner: str) -> float:
    names = max(theme.SMALL.width(f"{each.counter.label} {each.note}") for each in gauges) + 8
    names = min(names, area.width() * 0.45)
    longest = (f"{figure} / {g.most}" for g in gauges for figure in (g.counter.value, g.most))
    figures = max(map(theme.STRONG.width, longest)) + 10
    for place, gauge in enumerate(gauges):
        line = QRectF(area.left(), area.top() + place * _LINE, area.width(), _LINE)
        _draw_name(sketch, QRectF(line.left(), line.top(), names, _LINE), gauge)
        reading = f"{gauge.counter.value} / {gauge.most}"
        sketch.text(line, reading, theme.STRONG, gauge.figure_ink, RIGHT)
        gauge.draw_bar(sketch, line.adjusted(names, 6, -figures, -6))
        gauge.offer(sketch, line.adjusted(-4, 0, 4, 0), owner)
    return len(gauges) * _LINE


def _draw_abreast(
    sketch: Sketch, area: QRectF, gauges: Sequence[Gauge], owner: str, across: int
) -> float:
    width = (area.width() + _GAP) / across - _GAP
    whole = (f"{g.counter.label} {g.note} {g.most}/{g.most}" for g in gauges)
    roomy = max(map(theme.SMALL.width, whole)) + 6 <= width
    for place, gauge in enumerate(gauges):
        down, right = divmod(place, across)
        line = QRectF(area.left() + right * (width + _GAP), area.top() + down * _CELL, width, 16)
        reading = str(gauge.counter.value) + f"/{gauge.most}" * roomy
        used = sketch.text(line, reading, _FIGURES, gauge.figure_ink, RIGHT)
        _draw_name(sketch, line.adjusted(0, 0, -used - 2, 0), gauge, noted=roomy)
        gauge.draw_bar(sketch, QRectF(line.left(), line.bottom(), width, 5))
        gauge.offer(sketch, line.adjusted(-3, 0, 3, _CELL - 17), owner)
    return (down + 1) * _CELL


def _draw_name(sketch: Sketch, line: QRectF, gauge: Gauge, noted: bool = True) -> None:
    used = sketch.text(line, gauge.counter.label, theme.SMALL, Ink.MUTED)
    if noted and gauge.note:
        sketch.text(line.adjusted(used + 4, 0, 0, 0), gauge.note, theme.SMALL, Ink.FAINT)

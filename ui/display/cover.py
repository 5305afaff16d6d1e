"""What the curtain and a moment's card share. Each covers the whole of the players' screen."""

from collections.abc import Iterator
from itertools import islice
from typing import Protocol

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ui import theme
from ui.display.fitting import Unit, first_fitting, splits_a_word
from ui.display.ground import paint_ground
from ui.paint import shapes
from ui.paint.sketch import CENTER, LEFT, Sketch, wrapped
from ui.theme import Ink, Type


class Cover(Protocol):
    @property
    def backdrop(self) -> str: ...

    def sketch(self, size: QSize) -> Sketch:
        """Its height is as far down the screen as the backdrop must be shaded."""


def paint_cover(painter: QPainter, cover: Cover, size: QSize) -> None:
    sketch = cover.sketch(size)
    with theme.dark():
        paint_ground(painter, size, cover.backdrop, [(0, sketch.height / size.height())])
        sketch.paint(painter)


def titles(
    lead: str, title: str, line: str, ink: Ink, area: QRectF, unit: Unit, centred: bool
) -> Sketch:
    """A few small capitals, a large title and a line in italics, as large as fit the area."""
    layouts = _layouts(lead.upper(), title, line, ink, area.width(), unit, centred)
    return first_fitting(layouts, area.height())


def _layouts(
    lead: str, title: str, line: str, ink: Ink, width: float, unit: Unit, centred: bool
) -> Iterator[Sketch]:
    for size, most_lines in (5, 1), (4.2, 1), (5, 2), (4.2, 2), (3.4, 3), (2.6, 3), (2, 3):
        sketch, small = Sketch(width), min(1.65, size * 0.55)
        large = unit.type(size, serif=True)
        # A word is never broken while a smaller size is left to try.
        if size > 2 and splits_a_word(title, large, width):
            continue
        spaced = Type(round(unit(small * 0.92)), spaced=True)
        _add(sketch, lead, spaced, ink, 2, centred, gap=unit(0.1))
        _add(sketch, title, large, Ink.TEXT, most_lines, centred, unit(0.7), leading=1.12)
        _add_rule(sketch, ink, unit, centred)
        italic = Type(round(unit(small)), serif=True, italic=True)
        _add(sketch, line, italic, Ink.TEXT, 6, centred)
        yield sketch


def _add(
    sketch: Sketch,
    text: str,
    style: Type,
    ink: Ink,
    most_lines: int,
    centred: bool,
    gap: float = 0,
    leading: float = 1.36,
) -> None:
    lines, width = Sketch(sketch.width), _even_width(text, style, sketch.width, most_lines)
    lines.paragraph(QRectF(0, 0, width, 0), text, style, ink, most_lines)
    sketch.elided |= lines.elided
    for line in lines.texts:
        row = QRectF(0, sketch.height, sketch.width, round(style.pixels * leading))
        sketch.text(row, line.text, style, ink, CENTER if centred else LEFT)
        sketch.height = row.bottom()
    sketch.height += gap if text else 0


def _even_width(text: str, style: Type, width: float, most_lines: int) -> float:
    """A narrower one that takes no more lines, so that no word is left alone on the last."""

    def lines(room: float) -> int:
        return len(list(islice(wrapped(text, style, room), most_lines + 1)))

    if not 1 < (needed := lines(width)) <= most_lines:
        return width
    narrower = (width * tenths / 10 for tenths in range(5, 10))
    fitting = (e for e in narrower if lines(e) == needed and not splits_a_word(text, style, e))
    return next(fitting, width)


def _add_rule(sketch: Sketch, ink: Ink, unit: Unit, centred: bool) -> None:
    side, thickness, y = unit(0.55), max(1, unit(0.07)), sketch.height + unit(0.4)
    x = sketch.width / 2 if centred else side / 2
    sketch.shape(shapes.diamond(QRectF(x - side / 2, y - side / 2, side, side)), ink)
    for left in (x + side, x - side - unit(6)) if centred else (x + side,):
        sketch.box(QRectF(left, y - thickness / 2, unit(6), thickness), ink, radius=0, opacity=0.7)
    sketch.height = y + unit(1)


def top_for(height: float, size: QSize, backdrop: str) -> float:
    """Over a backdrop, words keep to the sky, so that the scene below them stays bright."""
    return round((size.height() - height) * (0.24 if backdrop else 0.48))

"""Draws the words that the GM has put on the display, as large as they fit."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ui.display.fitting import Unit, first_fitting
from ui.display.recap import recap
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Type

_SHARE = 0.8
"""Of the width. Shorter lines are easier to follow."""


def said(text: str, width: float, height: float, unit: Unit) -> Sketch:
    return first_fitting(_layouts(text, width, height, unit), height)


def _layouts(text: str, width: float, height: float, unit: Unit) -> Iterator[Sketch]:
    for size in 3, 2.4, 1.9:
        style, sketch = Type(round(unit(size)), serif=True), Sketch(width)
        for paragraph in filter(str.strip, text.splitlines()):
            area = QRectF(width * (1 - _SHARE) / 2, sketch.height, width * _SHARE, 0)
            lines = sketch.paragraph(area, paragraph, style, most_lines=40, align=CENTER)
            sketch.height += lines + unit(size / 2)
        yield sketch
    yield recap(text, width, height, unit)

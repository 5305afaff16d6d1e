"""Draws the recap in the largest text that fits."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ui.display.fitting import Unit, column_width, first_fitting
from ui.paint.sketch import Sketch, wrapped


def recap(text: str, width: float, height: float, unit: Unit) -> Sketch:
    return first_fitting(_layouts(text, width, height, unit), height)


def _layouts(text: str, width: float, height: float, unit: Unit) -> Iterator[Sketch]:
    for size in 1.8, 1.5, 1.25:
        style, sketch = unit.type(size), Sketch(width)
        for paragraph in filter(str.strip, text.splitlines()[:40]):
            area = QRectF(0, sketch.height, width, 0)
            sketch.height += sketch.paragraph(area, paragraph, style, most_lines=40) + unit(
                size / 2
            )
        yield sketch
    yield _in_two_columns(text, width, height, unit)


def _in_two_columns(text: str, width: float, height: float, unit: Unit) -> Sketch:
    style, gap, sketch = unit.type(), unit(2), Sketch(width)
    column, rows = column_width(width, 2, gap), int(height // style.line_height)
    lines = wrapped(text, style, column)
    for place, line in zip(range(2 * rows), lines, strict=False):
        across, down = divmod(place, rows)
        cut = place == 2 * rows - 1 and next(lines, None) is not None
        area = QRectF(across * (column + gap), down * style.line_height, column, style.line_height)
        sketch.text(area, f"{line} …" if cut else line, style)
        sketch.height = max(sketch.height, area.bottom())
    return sketch

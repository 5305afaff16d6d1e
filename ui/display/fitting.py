"""Sizes that follow the screen, and choosing the fullest layout that fits."""

import math
from collections.abc import Iterable
from itertools import islice

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt

from ui.paint.sketch import LEFT, Sketch, wrapped
from ui.theme import Ink, Type

LINES_PER_SCREEN = 40
"""Screen height over the smallest text's height. That text is legible from three metres."""
LEADING = 1.22
"""Closer than in the GM's window, as suits large letters."""


class Unit(Struct, frozen=True):
    """The height of the smallest text. Every other size is a multiple of it."""

    pixels: int

    @classmethod
    def of(cls, screen_height: float, scale: float = 1.0) -> "Unit":
        return cls(math.ceil(screen_height * scale / LINES_PER_SCREEN))

    def __call__(self, times: float) -> float:
        return self.pixels * times

    def type(self, times: float = 1.0, bold: bool = False, serif: bool = False) -> Type:
        return Type(round(self(times)), bold or serif, serif)

    def enlarged(self, times: float) -> "Unit":
        return Unit(round(self(times)))


def first_fitting(layouts: Iterable[Sketch], height: float) -> Sketch:
    """The first layout that fits without elided text, or else the first that fits at all."""
    cut_short = None
    for layout in layouts:
        if layout.height <= height:
            if not layout.elided:
                return layout
            cut_short = cut_short or layout
    return cut_short or layout


def column_width(width: float, columns: int, gap: float) -> float:
    return (width + gap) / columns - gap


def write(
    sketch: Sketch,
    area: QRectF,
    text: str,
    style: Type,
    ink: Ink = Ink.TEXT,
    most_lines: int = 3,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Wraps the text from the top of `area`, and moves `area` down past it."""
    lines = list(islice(wrapped(text, style, area.width()), most_lines + 1))
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [f"{lines[most_lines - 1]} …"]
        sketch.elided = True
    for line in lines:
        sketch.text(next_line(area, style.pixels * LEADING), line, style, ink, align)


def next_line(area: QRectF, height: float) -> QRectF:
    """Takes a line from the top of `area`, which is moved down past it."""
    area.translate(0, height)
    return QRectF(area.left(), area.top() - height, area.width(), height)


def splits_a_word(text: str, style: Type, width: float) -> bool:
    return any(style.width(word) > width for word in text.split())

"""Sizes that follow the screen, and choosing the fullest layout that fits."""

import math
from collections.abc import Iterable, Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicCounter
from tracker.model.receipt import Tone
from ui.paint import parts, shapes
from ui.paint.sketch import Sketch
from ui.theme import TONES, Type

LINES_PER_SCREEN = 40
"""Screen height over the smallest text's height. That text is legible from three metres."""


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


def first_fitting(layouts: Iterable[Sketch], height: float) -> Sketch:
    """The first layout that fits without elided text, or else the first that fits at all."""
    cut_short = None
    for layout in layouts:
        if layout.height <= height:
            if not layout.elided:
                return layout
            cut_short = cut_short or layout
    return cut_short or layout


def grid(cards: Sequence[Sketch], columns: int, width: float, gap: float) -> Sketch:
    """Lays cards out in rows, giving each the height of the tallest in its row."""
    sketch, top = Sketch(width), 0.0
    for start in range(0, len(cards), columns):
        row = cards[start : start + columns]
        height = max(card.height for card in row)
        for place, card in enumerate(row):
            card.close_card(height, radius=gap * 0.8)
            sketch.place(card, QPointF(place * (card.width + gap), top))
        sketch.height = top + height
        top += height + gap
    return sketch


def column_width(width: float, columns: int, gap: float) -> float:
    return (width + gap) / columns - gap


def draw_pool(sketch: Sketch, rect: QRectF, pool: PublicCounter) -> None:
    shape = shapes.diamond if pool.tone is Tone.FEAR else shapes.circle
    parts.tokens(
        sketch, rect, parts.TokenStyle(pool.name, shape, TONES[pool.tone]), pool.value, pool.most
    )

"""A plain row of a list: a name, a line about it, and what can be done with it."""

from collections.abc import Callable, Hashable

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tracker.model.creature import Creature
from ui import theme
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.pictures import draw_own_portrait
from ui.paint.sketch import Sketch
from ui.theme import Ink

_NAME = theme.Type(14, bold=True, serif=True)
_FACE = 34


class RowCard(Struct, frozen=True):
    key: Hashable
    title: str
    detail: str
    click: Callable[[], object] | None = None
    chips: tuple[Chip, ...] = ()
    badge: tuple[str, Ink] | None = None
    chosen: bool = False
    tip: str = ""
    portrayed: Creature | None = None

    def draw(self, sketch: Sketch) -> None:
        buttons = sum(chip.width + 5 for chip in self.chips)
        right = sketch.width - 8 - buttons
        if self.badge:
            right = parts.pill(sketch, right - 4, 25 if self.chips else 17, *self.badge).left()
        left = 12
        if self.portrayed:
            draw_own_portrait(sketch, QRectF(9, 8, _FACE, _FACE), self.portrayed)
            left += _FACE + 5
        sketch.text(QRectF(left, 7, right - left - 6, 20), self.title, _NAME)
        words = QRectF(left, 27, sketch.width - left - 10 - buttons, 0)
        height = 34 + max(16, sketch.paragraph(words, self.detail, theme.SMALL, Ink.MUTED, 12))
        state = f"chosen, {self.detail}" if self.chosen else ""
        whole = QRectF(0, 0, sketch.width, height)
        sketch.region(whole, self.title, self.click, tip=self.tip, value=state)
        # A screen reader meets a button apart from its row, so its hint says whose it is.
        chips = [replace(each, tip=each.tip or self.title) for each in self.chips]
        parts.chips(sketch, QRectF(sketch.width - 6 - buttons, 12, buttons, 0), chips)
        sketch.close_card(height, Ink.SELECTION if self.chosen else Ink.LINE)

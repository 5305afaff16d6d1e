"""A row of chips that folds into one menu where it would not fit."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF

from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.widgets.actions import Action, Items, Submenu

_GAP = 5


class ChipBar(Canvas):
    def __init__(self, name: str, chips: Callable[[], Sequence[Chip]], height: int) -> None:
        super().__init__(name, self._draw_chips)
        self._chips = chips
        self._shown: Sequence[Chip] = ()
        self.setFixedHeight(height)

    def fit(self, room: int) -> None:
        """Reads its chips again, and takes the width that they need."""
        self._shown = chips = self._chips()
        if _width(chips) > room:
            title = next((each.text for each in chips if each.chosen), "Options")
            self._shown = [Chip(title, menu=self._menu, name=self.accessibleName())]
        self.setFixedWidth(_width(self._shown))
        if self.parentWidget():
            self.setVisible(bool(chips))
        self.redraw()

    def _draw_chips(self, sketch: Sketch) -> None:
        parts.chips(sketch, QRectF(0, 0, sketch.width, sketch.height), self._shown)

    def _menu(self) -> Items:
        return [
            Action(each.text, each.click, checked=each.chosen)
            if each.click
            else Submenu(each.text, each.menu() if each.menu else ())
            for each in self._chips()
        ]


def _width(chips: Sequence[Chip]) -> int:
    return max(0, sum(each.width + _GAP for each in chips) - _GAP)

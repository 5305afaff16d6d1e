"""Every clock, side by side as far as they fit. With none, it takes no room."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QShowEvent

from ui.context.game_context import AnyContext
from ui.pages.story_cards import ClockFace
from ui.paint.canvas import Canvas
from ui.paint.parts import CHIP_HEIGHT
from ui.paint.sketch import Sketch

_GAP = 5
_WIDEST = 360


class ClockStrip(Canvas):
    def __init__(self, context: AnyContext) -> None:
        super().__init__("Clocks", self._draw_clocks, grows=True)
        self._context = context
        self._clocks = context.store.now.story.clocks
        if not self._clocks:
            self.hide()
        context.store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self.isVisible():  # else its width is a guess, which could stretch the window
            super().redraw()

    def _refresh(self) -> None:
        if self._clocks != (clocks := self._context.store.now.story.clocks):
            self._clocks = clocks
            self.setVisible(bool(clocks))
            self.redraw()

    def _draw_clocks(self, sketch: Sketch) -> None:
        left, top = 0.0, 0.0
        for clock in self._clocks:
            face = ClockFace(clock, self._context)
            width = min(round(face.width), _WIDEST, sketch.width)
            if left and left + width > sketch.width:
                left, top = 0, top + CHIP_HEIGHT + _GAP
            face.draw_in(sketch, QRectF(left, top, width, CHIP_HEIGHT))
            left += width + _GAP
        sketch.height = top + CHIP_HEIGHT

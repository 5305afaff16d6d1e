"""Every clock, side by side as far as they fit. With none, it takes no room."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QShowEvent

from ui.shell.desk import AnyDesk
from ui.shell.story_cards import ClockFace
from ui.widgets.canvas import Canvas
from ui.widgets.parts import CHIP_HEIGHT
from ui.widgets.sketch import Sketch

_GAP = 5
_WIDEST = 360


class ClockStrip(Canvas):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__("Clocks", self._draw_clocks, grows=True)
        self._desk = desk
        self._clocks = desk.store.now.story.clocks
        if not self._clocks:
            self.hide()
        desk.store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self.isVisible():  # else its width is a guess, which could stretch the window
            super().redraw()

    def _refresh(self) -> None:
        if self._clocks != (clocks := self._desk.store.now.story.clocks):
            self._clocks = clocks
            self.setVisible(bool(clocks))
            self.redraw()

    def _draw_clocks(self, sketch: Sketch) -> None:
        left, top = 0.0, 0.0
        for clock in self._clocks:
            face = ClockFace(clock, self._desk)
            width = min(round(face.width), _WIDEST, sketch.width)
            if left and left + width > sketch.width:
                left, top = 0, top + CHIP_HEIGHT + _GAP
            face.draw_in(sketch, QRectF(left, top, width, CHIP_HEIGHT))
            left += width + _GAP
        sketch.height = top + CHIP_HEIGHT

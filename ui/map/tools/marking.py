"""Tools that mark squares with a rectangle or a brush, and then change them in one step."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property, partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QGraphicsRectItem

from tracker.model.grid import Square, around, between, square_name
from tracker.words import counted
from ui import theme
from ui.map.geometry import framing, line_between, rect_of
from ui.map.items import Outline
from ui.map.scene import UNDER_TOKENS
from ui.map.tools.tool import Drag, Tool
from ui.paint.parts import Chip
from ui.theme import Ink
from ui.widgets.actions import Action

_BRUSHES = 1, 3, 5


class MarkingTool(Tool):
    brush = 0
    """Its width in squares. With 0, a drag marks a rectangle."""
    without_a_brush = "Rectangle"
    _last: Square | None = None

    @abstractmethod
    def apply_to(self, squares: Sequence[Square], shifted: bool) -> None: ...

    def brush_chip(self) -> Chip:
        titles = {0: self.without_a_brush} | {each: f"Brush {each}×{each}" for each in _BRUSHES}
        menu = [
            Action(title, partial(self._take_brush, width), checked=width == self.brush)
            for width, title in titles.items()
        ]
        return Chip(titles[self.brush], menu=lambda: menu, name="Shape")

    def clear(self) -> None:
        self.marked.trace(None)
        for dab in self._dabs:
            self.scene.removeItem(dab)
        self._dabs.clear()
        self._brushed.clear()
        self._last = None

    def show_brush(self, square: Square | None) -> None:
        self.marked.trace(framing(self._under_brush(square)) if square else None)

    def drag(self, drag: Drag) -> str:
        if self.brush:
            self._brush_to(drag)
            return counted(len(self._brushed), "square")
        start, end = self.on_the_map(drag)
        self.marked.trace(framing(rect_of(start) | rect_of(end)))
        across, down = (abs(a - b) + 1 for a, b in zip(start, end, strict=True))
        return f"{square_name(start)} to {square_name(end)} · {across}×{down}"

    def release(self, drag: Drag) -> None:
        if self.brush:
            self._brush_to(drag)
        squares = list(self._brushed) if self.brush else between(*self.on_the_map(drag))
        self.clear()
        if squares:
            self.apply_to(squares, drag.shifted)

    @cached_property
    def marked(self) -> Outline:
        return self.scene.outline(Ink.SELECTION, UNDER_TOKENS, fill=0.2)

    @cached_property
    def _brushed(self) -> set[Square]:
        return set()

    @cached_property
    def _dabs(self) -> list[QGraphicsRectItem]:
        """One for each brushed square, so that a frame repaints only those that are new."""
        return []

    def _take_brush(self, width: int) -> None:
        self.brush = width
        self.changed()

    def _under_brush(self, square: Square) -> QRectF:
        reach = self.brush // 2
        corner = square[0] - reach, square[1] - reach
        return rect_of(corner, self.brush or 1) & self.scene.whole

    def _brush_to(self, drag: Drag) -> None:
        start, end = drag.squares
        ground, line = self.scene.map.ground, line_between(self._last or start, end)
        touched = {each for centre in line for each in around(centre, self.brush // 2)}
        with theme.dark():
            for square in filter(ground.__contains__, touched - self._brushed):
                dab = self.scene.addRect(
                    rect_of(square), QPen(Qt.PenStyle.NoPen), Ink.SELECTION.color(0.35)
                )
                self._brushed.add(square)
                self._dabs.append(dab)
        self._last = end
        self.show_brush(end)

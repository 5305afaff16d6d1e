"""Fits the grid to a picture, by its count of squares, by a drag, or by keys."""

from collections.abc import Sequence
from functools import cached_property, partial

from PySide6.QtCore import QRectF

from tracker.commands.maps import LineUp
from tracker.formats.map_file import squares_typed
from tracker.model.grid import Point
from ui.map.geometry import framing, position_of
from ui.map.items import Outline
from ui.map.tools.tool import Drag, Tool
from ui.paint.parts import Chip
from ui.theme import Ink

_Corners = tuple[Point, Point]
_NUDGE = 1 / 16
"""Of a square."""


class LineUpTool(Tool):
    title = "Line up"
    advice = (
        "Drag over several of the picture's own squares, from corner to corner. "
        "Or the arrow keys shift the grid, and with Shift stretch it."
    )

    def options(self) -> Sequence[Chip]:
        size = "{}×{} squares…".format(*self.scene.map.size)
        return [Chip(size, self.ask_for_the_count, name="Count the squares")]

    def ask_for_the_count(self) -> None:
        if picture := self.scene.map.picture:
            right, bottom = picture.left + picture.width, picture.top + picture.height
            whole = (picture.left, picture.top), (right, bottom)
            size = "{}x{}".format(*self.scene.map.size)
            self.context.footer.ask(
                "How many squares across is the picture?", partial(self._answer, whole), size
            )

    def take_up(self) -> None:
        self.scene.show_for_lining_up(True)

    def put_down(self) -> None:
        super().put_down()
        self.scene.show_for_lining_up(False)

    def clear(self) -> None:
        self._box.trace(None)

    def hover(self, point: Point | None) -> str:
        return ""

    def click(self, point: Point, shifted: bool) -> None:
        self.clear()

    def nudge(self, step: tuple[int, int], shifted: bool) -> bool:
        (x, y), (columns, rows) = (each * _NUDGE for each in step), self.scene.map.size
        near = (0.0, 0.0) if shifted else (x, y)
        self.run(LineUp(columns, rows, (near, (columns + x, rows + y)), of=self.of))
        return True

    def drag(self, drag: Drag) -> str:
        self._box.trace(framing(QRectF(position_of(drag.start), position_of(drag.end))))
        return "Let go on a corner of the picture's grid. The further you drag, the truer the fit."

    def release(self, drag: Drag) -> None:
        answer = partial(self._answer, (drag.start, drag.end))
        self.context.footer.ask("How many squares across is the box?", answer)

    @cached_property
    def _box(self) -> Outline:
        return self.scene.outline(Ink.SELECTION, fill=0.12, pixels=1)

    def _answer(self, corners: _Corners, text: str) -> None:
        self.clear()
        if not (count := squares_typed(text)):
            self.context.footer.refuse("Type the squares across, or across and down, as in 5x4.")
        elif count[1] is None:
            self.run(LineUp(count[0], 1, self._one_row(corners, count[0]), of=self.of))
        else:
            self.run(LineUp(count[0], count[1], corners, of=self.of))

    def _one_row(self, corners: _Corners, columns: int) -> _Corners:
        """The top row of the box, given that the picture's squares are as tall as they are wide."""
        (left, right), (top, _) = (sorted(each) for each in zip(*corners, strict=True))
        laid, pixels, stretch = self.scene.map.picture, self.scene.picture, 1.0
        if laid and pixels:
            stretch = (laid.height / pixels.height()) / (laid.width / pixels.width())
        return (left, top), (right, top + (right - left) / columns * stretch)

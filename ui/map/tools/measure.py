"""Measures a distance with a drag."""

from functools import cached_property

from PySide6.QtCore import QPointF

from tracker.model.grid import Point, Square, square_name
from tracker.model.map import MapToken
from tracker.words import counted
from ui.keymap import ActionId
from ui.map.geometry import SIDE, rect_of, rings, through
from ui.map.items import Outline
from ui.map.scene import UNDER_TOKENS
from ui.map.tools.tool import Drag, Tool
from ui.theme import Ink


class MeasureTool(Tool):
    """The line stays until the next gesture. From a large token it counts the nearest square."""

    title = "Measure"
    advice = "Drag from one square to another. A diagonal step counts as one."
    key = ActionId.MEASURE
    _measured = ""

    def clear(self) -> None:
        self._measured = ""
        self._line.trace(None)
        self.scene.callout.say("")

    def hover(self, point: Point | None) -> str:
        return self._measured or super().hover(point)

    def click(self, point: Point, shifted: bool) -> None:
        self.clear()

    def drag(self, drag: Drag) -> str:
        start, end = self.on_the_map(drag)
        (one, first), (other, second) = self._end(start), self._end(end)
        length = counted(one.distance_to(other), "square")
        line = through([start, end])
        for square in start, end:
            line.addPath(rings(square, 0.12))
        self._line.trace(line)
        self.scene.callout.say(length, rect_of(end).center() - QPointF(0, SIDE / 3))
        self._measured = f"{first} to {second} · {length}"
        return self._measured

    def release(self, drag: Drag) -> None:
        self.drag(drag)

    @cached_property
    def _line(self) -> Outline:
        return self.scene.outline(Ink.TEXT, UNDER_TOKENS)

    def _end(self, square: Square) -> tuple[MapToken, str]:
        if who := self.scene.on_square.get(square):
            return who.footing, who.label
        return MapToken(id=0, square=square), square_name(square)

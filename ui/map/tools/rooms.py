"""Outlines rooms in advance, so that one click uncovers each."""

from collections.abc import Sequence
from functools import cached_property, partial

from PySide6.QtGui import QPainterPath

from tracker.commands.fog import OutlineRoom, RemoveRoom
from tracker.model.area import Area
from tracker.model.grid import Point, Square, square_at
from ui.map.geometry import outline_of
from ui.map.items import Outline
from ui.map.scene import UNDER_TOKENS
from ui.map.tools.marking import MarkingTool
from ui.map.tools.tool import Drag
from ui.paint.parts import Chip
from ui.theme import Ink


class RoomsTool(MarkingTool):
    title = "Rooms"
    _removing = False
    _joining: Point | None = None
    _shown: tuple[Area, ...] = ()

    @property
    def advice(self) -> str:
        if self._removing:
            return "Click an outlined room to remove it."
        return "Drag over a room. A drag from inside one adds to it."

    def options(self) -> Sequence[Chip]:
        modes = [
            Chip(title, partial(self._switch, removing), chosen=removing == self._removing)
            for title, removing in (("Outline", False), ("Remove", True))
        ]
        return [*modes, self.brush_chip()]

    def take_up(self) -> None:
        self._removing = False

    def put_down(self) -> None:
        super().put_down()
        self._show(())

    def takes(self, point: Point) -> bool:
        return not self._removing

    def hover(self, point: Point | None) -> str:
        self._show(self.scene.map.rooms)
        words = super().hover(point)
        self.show_brush(square_at(point) if point and words else None)
        outlined = " · outlined" * bool(point and self.scene.map.outlined_at(point))
        return words and f"{words}{outlined} · {self.advice}"

    def click(self, point: Point, shifted: bool) -> None:
        if self._removing:
            self.run(RemoveRoom(point, of=self.of))
        elif self.brush:
            super().click(point, shifted)

    def release(self, drag: Drag) -> None:
        self._joining = drag.start if self.scene.map.outlined_at(drag.start) else None
        super().release(drag)

    def apply_to(self, squares: Sequence[Square], shifted: bool) -> None:
        self.run(OutlineRoom(Area.of_squares(squares), self._joining, of=self.of))

    @cached_property
    def _rooms(self) -> Outline:
        return self.scene.outline(Ink.HOPE, UNDER_TOKENS, fill=0.12, dashed=True)

    def _show(self, rooms: tuple[Area, ...]) -> None:
        if rooms != self._shown:
            self._shown, path = rooms, QPainterPath()
            for room in rooms:
                path.addPath(outline_of(room))
            self._rooms.trace(path)

    def _switch(self, removing: bool) -> None:
        self._removing = removing
        self.changed()

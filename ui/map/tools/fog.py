"""Uncovers or covers a room with a click, and a rectangle or a brush's trail with a drag."""

from collections.abc import Sequence
from functools import partial

from tracker.commands.fog import Cover, Uncover
from tracker.model.area import Area, cell_at
from tracker.model.grid import Point, Square, square_at
from ui.keymap import ActionId
from ui.map.geometry import outline_of
from ui.map.tools.marking import MarkingTool
from ui.paint.parts import Chip
from ui.widgets.actions import Action, Items


class FogTool(MarkingTool):
    title = "Uncover"
    key = ActionId.FOG
    without_a_brush = "Room or rectangle"
    _covering = False
    _room: Area | None = None

    @property
    def advice(self) -> str:
        verb, rooms = "cover" if self._covering else "uncover", self.scene.map
        if self.brush or not (rooms.walls or rooms.rooms):
            return f"Drag to {verb}."
        return f"Click a room to {verb} it, or drag."

    def options(self) -> Sequence[Chip]:
        modes = [
            Chip(
                title,
                partial(self._switch, covering),
                chosen=covering == self._covering,
                tip="With Shift down, the mouse does the opposite.",
                name=f"{title} with the tool",
            )
            for title, covering in (("Uncover", False), ("Cover", True))
        ]
        return [*modes, self.brush_chip(), Chip("All", menu=self.all_at_once, name="All the fog")]

    def all_at_once(self) -> Items:
        fog, whole = self.scene.map.fog, self.scene.map.whole
        return [
            Action(
                "Uncover the whole map", partial(self.run, Uncover(of=self.of)), None, bool(fog)
            ),
            Action("Cover the whole map", partial(self.run, Cover(of=self.of)), None, fog != whole),
        ]

    def take_up(self) -> None:
        self._covering = False

    def next_mode(self) -> bool:
        self._covering = not self._covering
        return self._covering

    def clear(self) -> None:
        super().clear()
        self._room = None

    def hover(self, point: Point | None) -> str:
        if not point or square_at(point) not in self.scene.map.ground:
            self.clear()
            return ""
        if room := None if self.brush else self._room_at(point):
            if room != self._room:
                self.marked.trace(outline_of(room))
        else:
            self.show_brush(square_at(point))
        self._room = room
        return f"{super().hover(point)} · {self.advice}"

    def click(self, point: Point, shifted: bool) -> None:
        if self.brush:
            super().click(point, shifted)
        else:
            self._change(point, shifted)

    def apply_to(self, squares: Sequence[Square], shifted: bool) -> None:
        self._change(Area.of_squares(squares), shifted)

    def _room_at(self, point: Point) -> Area | None:
        """Looking for walls is slow, and well inside the last room it would find the same one."""
        (x, y), room = cell_at(point), self._room
        near = ((x + across, y + down) for across in (-2, 0, 2) for down in (-2, 0, 2))
        if room and not self.scene.map.rooms and all(map(room.holds, near)):
            return room
        return self.scene.map.room_at(point)

    def _change(self, part: Area | Point, shifted: bool) -> None:
        self.run((Cover if self._covering != shifted else Uncover)(part, of=self.of))

    def _switch(self, covering: bool) -> None:
        self._covering = covering
        self.changed()

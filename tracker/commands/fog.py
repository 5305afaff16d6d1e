"""Uncovering and covering a map, and outlining its rooms. Each gesture is one command."""

from abc import abstractmethod

from tracker.commands.maps import Redraw, require_on
from tracker.errors import RuleError
from tracker.model.area import CELLS, Area
from tracker.model.grid import Point, square_at, square_name
from tracker.model.map import BattleMap
from tracker.model.receipt import Receipt
from tracker.words import counted

MOST_ROOMS = 200


class _ChangeFog(Redraw, frozen=True):
    part: Area | Point | None = None
    """An area, or the room that holds a point, or with None the whole map.

    Where there is no room, a point stands for its square.
    """

    @abstractmethod
    def fog_after(self, battle_map: BattleMap, area: Area, *, room: bool) -> Area: ...

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        room = None
        if self.part is None:
            area, subject = battle_map.whole, "the whole map"
        elif isinstance(self.part, Area):
            area = self.part & battle_map.whole
            subject = _extent(area)
        else:
            require_on(battle_map.ground, square := square_at(self.part))
            room = battle_map.room_at(self.part)
            area = room or Area.of_squares([square])
            subject = f"the room at {square_name(square)}" if room else square_name(square)
        fog = self.fog_after(battle_map, area, room=bool(room))
        return battle_map.but(fog=fog), Receipt(title=type(self).__name__, subject=subject)


class Uncover(_ChangeFog, frozen=True):
    def fog_after(self, battle_map: BattleMap, area: Area, *, room: bool) -> Area:
        return battle_map.fog - area


class Cover(_ChangeFog, frozen=True):
    def fog_after(self, battle_map: BattleMap, area: Area, *, room: bool) -> Area:
        if not (room and battle_map.walls):
            return battle_map.fog | area
        # A wall that it shares with an uncovered room stays in view.
        beside = (battle_map.whole - battle_map.fog - area).grown().grown()
        return battle_map.fog | (area - beside)


class OutlineRoom(Redraw, frozen=True):
    """Marks an area that one click will uncover."""

    area: Area
    joining: Point | None = None
    """A point in an outlined room, to which the area is added."""

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        if not (area := self.area & battle_map.whole):
            raise RuleError("That is off the map. Outline the room on it.")
        joined = _outlined_at(battle_map, self.joining) if self.joining else Area()
        rooms = [each for each in battle_map.rooms if each not in (joined, area)]
        if len(rooms) >= MOST_ROOMS:
            raise RuleError(f"A map has at most {MOST_ROOMS} outlined rooms. Remove one first.")
        receipt = Receipt(title="Outline a room", subject=_extent(area | joined))
        return battle_map.but(rooms=(*rooms, area | joined)), receipt


class RemoveRoom(Redraw, frozen=True):
    at: Point

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        room = _outlined_at(battle_map, self.at)
        rooms = [each for each in battle_map.rooms if each is not room]
        return battle_map.but(rooms=rooms), Receipt(title="Remove a room", subject=_extent(room))


def _outlined_at(battle_map: BattleMap, point: Point) -> Area:
    if room := battle_map.outlined_at(point):
        return room
    raise RuleError("No room is outlined there.")


def _extent(area: Area) -> str:
    if len(area.boxes) != 1:
        return counted(round(area.cells / CELLS**2), "square")
    [(left, top, width, height)] = area.boxes
    corners = (left, top), (left + width - 1, top + height - 1)
    return " to ".join(dict.fromkeys(square_name((x // CELLS, y // CELLS)) for x, y in corners))

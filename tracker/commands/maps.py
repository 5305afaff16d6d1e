"""Changing a map's terrain, size and grid. `of` says which map: by default, the one in play."""

import math
from abc import abstractmethod

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.fog import sightings, with_fog_applied
from tracker.engine.map_places import (
    IN_PLAY,
    MapKey,
    map_at,
    map_in_play,
    place_name,
    with_map_changed,
)
from tracker.errors import RuleError
from tracker.model.area import Area, middle
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.grid import LONGEST_SIDE, Ground, Point, Square, Terrain, square_at, square_name
from tracker.model.map import SLIVER, BattleMap, MapPicture, MapToken
from tracker.model.receipt import Receipt
from tracker.model.walls import Polyline, Walls
from tracker.words import counted


def map_to_change(campaign: AnyCampaign, key: MapKey) -> BattleMap:
    """A prepared encounter or a scene that has no map yet gets an open grid."""
    return map_in_play(campaign) if key == IN_PLAY else map_at(campaign, key) or BattleMap()


def require_on(ground: Ground, *squares: Square) -> None:
    if any(square not in ground for square in squares):
        corner = square_name((len(ground.rows[0]) - 1, len(ground.rows) - 1))
        raise RuleError(f"That is off the map, which runs from A1 to {corner}.")


def require_size(columns: int, rows: int) -> None:
    if not all(1 <= side <= LONGEST_SIDE for side in (columns, rows)):
        raise RuleError(
            f"A map is from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE}, not {columns}x{rows}."
        )


def with_sightings(before: CampaignT, after: CampaignT, receipt: Receipt) -> Applied[CampaignT]:
    """Ends a command that changes a map, saying whom it has shown or taken out of sight."""
    after = with_fog_applied(after)
    return Applied(after, receipt.but(remarks=(*sightings(before, after), *receipt.remarks)))


class Redraw(Command[AnyCampaign], kw_only=True, frozen=True):
    of: MapKey = IN_PLAY

    @abstractmethod
    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]: ...

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        redrawn, receipt = self.redrawn(drawn := map_to_change(campaign, self.of))
        if name := place_name(campaign, self.of):
            receipt = receipt.but(detail=f"For {name}")
        if redrawn == drawn:  # or a stroke that changes nothing would be a step to undo
            return Applied(campaign, receipt)
        return with_sightings(campaign, with_map_changed(campaign, self.of, redrawn), receipt)


class Paint(Redraw, frozen=True):
    squares: tuple[Square, ...]
    terrain: Terrain | str
    """Any other text is the name of a hazard."""
    rounds: int | None = None

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        require_on(battle_map.ground, *self.squares)
        lasting = f" for {counted(self.rounds, 'round')}" if self.rounds else ""
        subject = f"{counted(len(self.squares), 'square')} {self.terrain}{lasting}"
        if isinstance(self.terrain, Terrain):
            painted = battle_map.painted(self.squares, self.terrain, self.rounds)
        else:
            painted = battle_map.with_hazard(self.terrain, self.squares, self.rounds)
        return painted, Receipt(title="Paint", subject=subject)


class Resize(Redraw, frozen=True):
    """Adds or drops squares at the right and the bottom. The picture stays as it lies."""

    width: int
    height: int

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        require_size(self.width, self.height)
        resized = battle_map.resized(self.width, self.height)
        return resized, Receipt(title="Resize the map", subject=f"{self.width}x{self.height}")


class LineUp(Redraw, frozen=True):
    """Fits the grid to the picture, given how many squares a part of the picture holds."""

    columns: int
    rows: int
    corners: tuple[Point, Point] | None = None
    """The ends of a drag over those squares, on the grid as it is. None is the whole picture."""

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        if not (was := battle_map.picture):
            raise RuleError("This map has no picture to line up.")
        require_size(self.columns, self.rows)
        whole = (was.left, was.top), (was.left + was.width, was.top + was.height)
        across, down = zip(*(self.corners or whole), strict=True)
        left, width, columns = _lined_up(was.left, was.width, across, self.columns)
        top, height, rows = _lined_up(was.top, was.height, down, self.rows)
        require_size(columns, rows)
        picture = was.but(left=left, top=top, width=width, height=height)
        receipt = Receipt(title="Line up the map", subject=f"{columns}x{rows}")
        if picture == was and (columns, rows) == battle_map.size:
            return battle_map, receipt
        return _following(battle_map, was, picture, (columns, rows)), receipt


def _lined_up(
    start: float, length: float, drag: tuple[float, ...], squares: int
) -> tuple[float, float, int]:
    """Along one axis: where the picture now starts, its length, and the squares that it needs."""
    if (dragged := max(drag) - min(drag)) < 0.01:
        raise RuleError("Drag from one corner of those squares to the opposite corner.")
    scale = squares / dragged
    start = ((start - min(drag)) * scale + SLIVER) % 1 - SLIVER
    return round(start, 4), round(length * scale, 4), math.ceil(start + length * scale - SLIVER)


def _following(
    battle_map: BattleMap, was: MapPicture, now: MapPicture, size: tuple[int, int]
) -> BattleMap:
    """Walls, rooms, tokens and what is uncovered stay on the same parts of the picture."""

    def moved(x: float, y: float) -> Point:
        return (
            round(now.left + (x - was.left) * now.width / was.width, 3),
            round(now.top + (y - was.top) * now.height / was.height, 3),
        )

    def lines(polylines: tuple[Polyline, ...]) -> tuple[Polyline, ...]:
        return tuple(tuple(moved(*point) for point in line) for line in polylines)

    def area(old: Area) -> Area:
        parts = (
            Area.of_corners(moved(x, y), moved(x + width, y + height))
            for x, y, width, height in old.rectangles()
        )
        return Area(boxes=tuple(box for part in parts for box in part.boxes)) & resized.whole

    def token(old: MapToken) -> MapToken:
        return old.but(square=resized.nearest_square(square_at(moved(*middle(old.square)))))

    resized, walls = battle_map.resized(*size), battle_map.walls
    uncovered = area(battle_map.whole - battle_map.fog) if battle_map.fog else resized.whole
    return resized.but(
        picture=now,
        tokens=list(map(token, battle_map.tokens)),
        walls=Walls(solid=lines(walls.solid), doors=lines(walls.doors)),
        rooms=list(filter(None, map(area, battle_map.rooms))),
        fog=resized.whole - uncovered,
    )

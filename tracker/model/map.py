"""A map: its picture, terrain and fog, who stands where, and the part that the TV shows.

A map is in one of four places: under the running encounter, on a prepared encounter, on a scene,
or among those that the campaign keeps. Each holds a whole copy. Copies with one id are the same
map, so a change to what they share is made in them all.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field

from tracker.model.area import Area, cell_at
from tracker.model.grid import (
    LONGEST_SIDE,
    SIGNS,
    TERRAINS,
    Ground,
    Point,
    Square,
    Terrain,
    footprint,
    ring,
)
from tracker.model.picture import PictureFile
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Label, Name, Value, find, require_distinct, without
from tracker.model.walls import Walls

LARGEST_TOKEN = 6
SLIVER = 0.2
"""In squares. A strip of picture as thin as this gets no row or column of its own."""
_OPEN = SIGNS[Terrain.OPEN]

TokenSize = Annotated[int, Field(ge=1, le=LARGEST_TOKEN)]


class Patch(Value):
    """Temporary terrain that covers a square for some rounds."""

    square: Public[Square]
    terrain: Public[Terrain]
    rounds: Secret[int] = Field(ge=1, le=99)


class HazardArea(Value):
    """Squares of thorns, embers or the like, on top of the terrain. A game gives it effects."""

    name: Secret[Name]
    squares: Public[tuple[Square, ...]]
    rounds: Secret[int | None] = Field(default=None, ge=1, le=99)


class MapToken(Value):
    id: Public[Id]
    square: Public[Square]
    """Its top left square."""
    size: Public[TokenSize] = 1
    """The squares along its side."""

    @property
    def squares(self) -> list[Square]:
        return footprint(self.square, self.size)

    def distance_to(self, other: "MapToken") -> int:
        """The steps between their nearest squares. A diagonal step counts as one."""
        axes = zip(self.square, other.square, strict=True)
        return max(0, *(max(b - a - self.size, a - b - other.size) + 1 for a, b in axes))


class MapPicture(Value):
    """A picture, and the rectangle that it is stretched over, in squares."""

    file: Public[PictureFile]
    left: Public[float] = Field(default=0, ge=-1, le=1)
    top: Public[float] = Field(default=0, ge=-1, le=1)
    width: Public[float] = Field(gt=0, le=LONGEST_SIDE + 2)
    height: Public[float] = Field(gt=0, le=LONGEST_SIDE + 2)


class MapView(Value):
    """The part of the map that the TV shows."""

    centre: Public[Square | None] = None
    """None is the middle of the map."""
    across: Public[int] = Field(default=0, ge=0, le=LONGEST_SIDE)
    """How many squares fill the TV's width. With 0, the whole map is fitted in."""
    following: Public[bool] = False
    """Keeps whoever is acting in the middle, or else the party."""


class BattleMap(Value):
    id: Public[Id] = 0
    """That of the kept map of which this is a copy, or 0 if it is not kept."""
    name: Secret[Label] = ""
    rows: Public[tuple[str, ...]] = (_OPEN * 16,) * 12
    patches: Public[tuple[Patch, ...]] = ()
    hazards: Public[tuple[HazardArea, ...]] = ()
    tokens: Public[tuple[MapToken, ...]] = ()
    """On a prepared encounter, these are the party's starting squares."""
    picture: Public[MapPicture | None] = None
    walls: Secret[Walls] = Field(default_factory=Walls)
    rooms: Secret[tuple[Area, ...]] = ()
    """Those that the GM has outlined. Where two overlap, the later one counts."""
    fog: Public[Area] = Field(default_factory=Area)
    view: Public[MapView] = Field(default_factory=MapView)
    pointer: Public[Square | None] = None
    """The square that the GM is pointing at."""

    def check(self) -> None:
        if not (self.rows and 0 < min(self.size) <= max(self.size) <= LONGEST_SIDE):
            raise ValueError(f"a map is from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE} squares")
        if len(set(map(len, self.rows))) > 1 or set("".join(self.rows)) - TERRAINS.keys():
            raise ValueError(f"a map's rows are equally long, and made of {' '.join(TERRAINS)}")
        whole = Ground(self.rows)
        squares = [each.square for each in self.patches] + [each.square for each in self.tokens]
        if any(square not in whole for square in (*squares, *self.hazard_squares)):
            raise ValueError("something lies beyond the edge of the map")
        require_distinct((each.id for each in self.tokens), "token")

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def ground(self) -> Ground:
        return _ground(self.rows, self.patches)

    @property
    def whole(self) -> Area:
        return Area.of_corners((0, 0), self.size)

    @property
    def blank(self) -> bool:
        """Whether it is only the open grid that nobody chose."""
        painted = any(row.strip(_OPEN) for row in self.ground.rows)
        return not (self.id or self.picture or self.fog or self.hazards or painted)

    @property
    def hazard_squares(self) -> set[Square]:
        return {square for each in self.hazards for square in each.squares}

    @property
    def lasting_hazards(self) -> tuple[HazardArea, ...]:
        return tuple(each for each in self.hazards if not each.rounds)

    @property
    def shared(self) -> tuple[object, ...]:
        """All that `after_change` passes on to the other copies."""
        ground = self.rows, self.lasting_hazards
        return self.name, self.picture, self.walls, self.rooms, self.fog, ground

    def nearest_square(self, square: Square) -> Square:
        """The same one, brought in from beyond the edge."""
        (x, y), (width, height) = square, self.size
        return min(max(x, 0), width - 1), min(max(y, 0), height - 1)

    def hazards_on(self, squares: Iterable[Square]) -> list[str]:
        """Their names, each once."""
        wanted = set(squares)
        return list({e.name: None for e in self.hazards if not wanted.isdisjoint(e.squares)})

    def square_of(self, participant_id: int | None) -> Square | None:
        token = find(self.tokens, participant_id)
        return token.square if token else None

    def distance_between(self, one_id: int | None, other_id: int | None) -> int | None:
        """In squares, or None unless both have tokens."""
        one, other = find(self.tokens, one_id), find(self.tokens, other_id)
        return one.distance_to(other) if one and other else None

    def obstruction(self, one: MapToken, other: MapToken) -> Square | None:
        """None if any square of the one token is in sight of any square of the other."""
        ground = self.ground
        ours, theirs = (list(filter(ground.__contains__, each.squares)) for each in (one, other))
        in_the_way = [ground.obstruction(start, end) for start in ours for end in theirs]
        return in_the_way[0] if all(in_the_way) else None

    def conceals(self, token: MapToken) -> bool:
        """Whether fog lies on the middle of every square that the token stands on."""
        on_the_map = filter(Ground(self.rows).__contains__, token.squares)
        return bool(self.fog) and all(square in self.fog for square in on_the_map)

    def outlined_at(self, point: Point) -> Area | None:
        cell = cell_at(point)
        return next((each for each in reversed(self.rooms) if each.holds(cell)), None)

    def room_at(self, point: Point) -> Area | None:
        """The outlined room that holds the point, or else all within the walls around it."""
        if outlined := self.outlined_at(point):
            return outlined
        cell = cell_at(point)
        if not (self.walls and self.whole.holds(cell)):
            return None
        # One cell more takes in the wall itself, as it is painted.
        return self.walls.floor_around(cell, self.size).grown() & self.whole

    def placing(self, participant_id: int, square: Square, size: int | None = None) -> Self:
        """The token keeps its size, unless it is given one."""
        was = find(self.tokens, participant_id)
        token = MapToken(id=participant_id, square=square, size=size or (was.size if was else 1))
        if token == was:
            return self
        return self.but(tokens=(*without(self.tokens, participant_id), token))

    def painted(self, squares: Iterable[Square], terrain: Terrain, rounds: int | None) -> Self:
        covered = set(filter(Ground(self.rows).__contains__, squares))
        patches = [each for each in self.patches if each.square not in covered]
        if rounds is None:
            rows = _overlaid(self.rows, dict.fromkeys(covered, terrain))
            hazards = _within(self.hazards, lambda square: square not in covered)
            return self.but(rows=rows, patches=patches, hazards=hazards)
        laid = (Patch(square=each, terrain=terrain, rounds=rounds) for each in sorted(covered))
        return self.but(patches=(*patches, *laid))

    def with_hazard(self, name: str, squares: Iterable[Square], rounds: int | None) -> Self:
        alike = [each for each in self.hazards if (each.name, each.rounds) == (name, rounds)]
        joined = {*squares, *(square for each in alike for square in each.squares)}
        laid = HazardArea(name=name, squares=tuple(sorted(joined)), rounds=rounds)
        others = (each for each in self.hazards if each not in alike)
        return self if laid in alike else self.but(hazards=(*others, laid))

    def a_round_later(self) -> Self:
        if not (self.patches or self.hazards):
            return self
        return self.but(
            patches=[each.but(rounds=each.rounds - 1) for each in self.patches if each.rounds > 1],
            hazards=[
                e.but(rounds=e.rounds and e.rounds - 1) for e in self.hazards if e.rounds != 1
            ],
        )

    def at_rest(self) -> Self:
        """Without the pointer, and all that lasts only for some rounds."""
        return self.but(patches=(), hazards=self.lasting_hazards, pointer=None)

    def resized(self, width: int, height: int) -> Self:
        """Drops what lies outside the new size. If there is any fog, it covers the new squares."""
        rows = tuple(row[:width].ljust(width, _OPEN) for row in (*self.rows, *[""] * height))
        ground, whole = Ground(rows[:height]), Area.of_corners((0, 0), (width, height))
        return self.but(
            rows=ground.rows,
            patches=[each for each in self.patches if each.square in ground],
            hazards=_within(self.hazards, ground.__contains__),
            tokens=[each for each in self.tokens if each.square in ground],
            rooms=list(filter(None, (each & whole for each in self.rooms))),
            fog=whole - (self.whole - self.fog) if self.fog else self.fog,
            pointer=self.pointer if self.pointer and self.pointer in ground else None,
        )

    def after_change(self, was: "BattleMap", now: "BattleMap") -> Self:
        """With what has changed in another copy, as far as copies share it."""
        sized = self if self.size == now.size else self.resized(*now.size)
        return sized.but(
            name=now.name,
            picture=now.picture,
            walls=now.walls,
            rooms=now.rooms,
            # A copy that was laid wholly covered stays so until some fog is changed.
            fog=sized.fog if now.fog == was.fog else now.fog,
            rows=now.rows,
            hazards=(*now.lasting_hazards, *(each for each in sized.hazards if each.rounds)),
        )

    def free_square(self, near: Square, taken: Container[Square], size: int = 1) -> Square:
        """The nearest square with room for a token, or `near` itself if the map is full."""
        ground = self.ground

        def has_room(corner: Square) -> bool:
            return all(s not in taken and ground.enterable(s) for s in footprint(corner, size))

        for radius in range(max(self.size)):
            if free := list(filter(has_room, ring(near, radius))):
                return min(free, key=lambda square: abs(square[0] - near[0]))
        return near


def open_map(columns: int, rows: int) -> BattleMap:
    return BattleMap(rows=(_OPEN * columns,) * rows)


def covered_map(name: str, picture: MapPicture, columns: int, rows: int) -> BattleMap:
    grid = open_map(columns, rows)
    return grid.but(name=name, picture=picture, fog=grid.whole)


def _within(hazards: Iterable[HazardArea], kept: Callable[[Square], bool]) -> list[HazardArea]:
    cut = (each.but(squares=tuple(filter(kept, each.squares))) for each in hazards)
    return [each for each in cut if each.squares]


@lru_cache(maxsize=8)
def _ground(rows: tuple[str, ...], patches: tuple[Patch, ...]) -> Ground:
    return Ground(_overlaid(rows, {each.square: each.terrain for each in patches}))


def _overlaid(rows: tuple[str, ...], terrains: Mapping[Square, Terrain]) -> tuple[str, ...]:
    changed = list(rows)
    for (x, y), terrain in terrains.items():
        changed[y] = changed[y][:x] + SIGNS[terrain] + changed[y][x + 1 :]
    return tuple(changed)

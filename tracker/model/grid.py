"""The square grid of a map: terrain, line of sight, paths and square names."""

import math
import re
from collections import deque
from collections.abc import Container, Iterable, Iterator
from enum import StrEnum
from string import ascii_uppercase

from msgspec import Struct

Square = tuple[int, int]
Point = tuple[float, float]
"""In squares from the map's top left corner, so the middle of A1 is (0.5, 0.5)."""

LONGEST_SIDE = 100

# Straight steps come first, so that of two equally short paths the plainer is found.
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_SQUARE_NAME = re.compile(r"([A-Z]{1,2}) ?([0-9]{1,3})")


class Terrain(StrEnum):
    OPEN = "open"
    IMPASSABLE = "impassable"
    OBSCURING = "obscuring"
    BLOCKING = "blocking"


SIGNS = dict(zip(Terrain, ".~:#", strict=True))
TERRAINS = {sign: terrain for terrain, sign in SIGNS.items()}
_CLOSED = SIGNS[Terrain.IMPASSABLE] + SIGNS[Terrain.BLOCKING]
_OPAQUE = SIGNS[Terrain.OBSCURING] + SIGNS[Terrain.BLOCKING]


class Ground(Struct, frozen=True):
    """The current terrain, one character per square."""

    rows: tuple[str, ...]

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[1] < len(self.rows) and 0 <= square[0] < len(self.rows[0])

    def __getitem__(self, square: Square) -> Terrain:
        return TERRAINS[self.rows[square[1]][square[0]]]

    def enterable(self, square: Square) -> bool:
        return square in self and self.rows[square[1]][square[0]] not in _CLOSED

    def for_size(self, size: int) -> "Ground":
        """As a large token finds it: open only where all of it fits, from its top left square."""
        if size == 1:
            return self

        def sign(x: int, y: int) -> str:
            fits = all(map(self.enterable, footprint((x, y), size)))
            return SIGNS[Terrain.OPEN if fits else Terrain.IMPASSABLE]

        across, down = range(len(self.rows[0])), range(len(self.rows))
        return Ground(tuple("".join(sign(x, y) for x in across) for y in down))

    def obstruction(self, start: Square, end: Square) -> Square | None:
        """The first square that stops sight. A line through a corner is stopped only by a pair."""
        (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
        step_x, step_y = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
        while (x, y) != end:
            # Which edge the line meets next, in whole numbers so that both directions agree.
            lead = (2 * abs(x - start[0]) + 1) * down - (2 * abs(y - start[1]) + 1) * across
            if lead == 0 and self._opaque(x + step_x, y) and self._opaque(x, y + step_y):
                return x + step_x, y
            x, y = x + step_x * (lead <= 0), y + step_y * (lead >= 0)
            if (x, y) != end and self._opaque(x, y):
                return x, y
        return None

    def paths(
        self, start: Square, most: int | None = None, blocked: Container[Square] = ()
    ) -> dict[Square, tuple[Square, ...]]:
        """The shortest path to each square within `most` steps, nearest first, minus `start`."""
        found: dict[Square, tuple[Square, ...]] = {start: ()}
        frontier = deque([start])
        while frontier and len(found[frontier[0]]) != most:
            here = frontier.popleft()
            for there in self._steps_from(here):
                if there not in found and there not in blocked:
                    found[there] = (*found[here], there)
                    frontier.append(there)
        return found

    def _steps_from(self, here: Square) -> Iterator[Square]:
        for step_x, step_y in _STEPS:
            x, y = here[0] + step_x, here[1] + step_y
            if self.enterable((x, y)) and (
                self.enterable((x, here[1])) or self.enterable((here[0], y))
            ):
                yield x, y

    def _opaque(self, x: int, y: int) -> bool:
        return self.rows[y][x] in _OPAQUE


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def around(centre: Square, radius: int) -> list[Square]:
    span = range(-radius, radius + 1)
    return [(centre[0] + x, centre[1] + y) for y in span for x in span]


def between(*corners: Square) -> list[Square]:
    """The smallest rectangle that holds them all."""
    across, down = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
    return [(x, y) for x in across for y in down]


def footprint(corner: Square, size: int) -> list[Square]:
    """The squares under a token of that size, from its top left one."""
    (x, y), side = corner, range(size)
    return [corner] if size == 1 else [(x + across, y + down) for down in side for across in side]


def touching(squares: Iterable[Square], size: int) -> set[Square]:
    """The top left squares from which a token of that size would cover any of these."""
    return {each for x, y in squares for each in footprint((x - size + 1, y - size + 1), size)}


def ring(centre: Square, radius: int) -> list[Square]:
    span = range(-radius, radius + 1)
    steps = ((x, y) for y in span for x in (span if abs(y) == radius else (-radius, radius)))
    return [(centre[0] + x, centre[1] + y) for x, y in steps]


def square_at(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def column_name(x: int) -> str:
    lap, letter = divmod(x, 26)
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[letter]


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def square_named(name: str) -> Square | None:
    if not (match := _SQUARE_NAME.fullmatch(name.upper())):
        return None
    *lap, letter = (ascii_uppercase.index(each) for each in match[1])
    return (26 * (lap[0] + 1) if lap else 0) + letter, int(match[2]) - 1

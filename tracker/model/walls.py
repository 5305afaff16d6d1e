"""The walls that came with a map. They only mark out its rooms, and stop neither sight nor feet."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from tracker import limits
from tracker.model.area import CELLS, Area, Cell, bits, runs
from tracker.model.grid import LONGEST_SIDE, Point
from tracker.model.value import Value

# In squares. Walls that were drawn by hand often stop this short of each other.
_SLACK = 0.07

_Coordinate = Annotated[float, Field(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]
Polyline = tuple[tuple[_Coordinate, _Coordinate], ...]


class Walls(Value):
    """In squares from the map's top left corner."""

    solid: tuple[Polyline, ...] = ()
    doors: tuple[Polyline, ...] = ()
    """Doors and windows, open or shut."""

    def check(self) -> None:
        length = sum(math.dist(*each) for each in self.segments())
        if length > limits.WALL_SQUARES:
            raise ValueError(
                f"a map's walls are at most {limits.WALL_SQUARES:,} squares long in all, "
                f"and these are {length:,.0f}"
            )

    def __bool__(self) -> bool:
        return bool(self.solid or self.doors)

    def segments(self) -> Iterator[tuple[Point, Point]]:
        for line in (*self.solid, *self.doors):
            yield from pairwise(line)

    def floor_around(self, cell: Cell, size: tuple[int, int]) -> Area:
        """All that can be reached from the cell without crossing a wall, a door or the edge."""
        across, down = size[0] * CELLS, size[1] * CELLS
        cut_left, cut_above = _cuts(self, across, down)
        reached = [0] * down
        pending = [(cell[1], 1 << cell[0])]
        while pending:
            y, seeds = pending.pop()
            fresh = 0
            for start, length in runs(seeds & ~reached[y]):
                first = (cut_left[y] & bits(0, start + 1)).bit_length() - 1
                beyond = cut_left[y] & ~bits(0, start + length)
                fresh |= (beyond & -beyond) - (1 << first)
            if fresh:
                reached[y] |= fresh
                pending += [(y - 1, fresh & ~cut_above[y])] if y else []
                pending += [(y + 1, fresh & ~cut_above[y + 1])] if y + 1 < down else []
        return Area.of_rows(reached)


@lru_cache(maxsize=2)
def _cuts(walls: Walls, across: int, down: int) -> tuple[list[int], list[int]]:
    """For each row, the cells that a wall parts from the one to their left, and the one above."""
    cut_left, cut_above = [1 | 1 << across] * down, [0] * down
    for start, end in walls.segments():
        if not (length := math.dist(start, end)):
            continue
        extra_x, extra_y = ((b - a) / length * _SLACK for a, b in zip(start, end, strict=True))
        x1, y1 = (start[0] - extra_x) * CELLS - 0.5, (start[1] - extra_y) * CELLS - 0.5
        x2, y2 = (end[0] + extra_x) * CELLS - 0.5, (end[1] + extra_y) * CELLS - 0.5
        # Now the middles of cells are whole numbers. The nudge keeps a wall from lying on one.
        x1, y1, x2, y2 = x1 + 1.3e-6, y1 + 3.7e-6, x2 + 1.3e-6, y2 + 3.7e-6
        for y, x in _crossings(y1, x1, y2, x2, down, across):
            cut_left[y] |= 1 << x
        for x, y in _crossings(x1, y1, x2, y2, across, down):
            cut_above[y] |= 1 << x
    return cut_left, cut_above


def _crossings(
    u1: float, v1: float, u2: float, v2: float, lines: int, cells: int
) -> Iterator[tuple[int, int]]:
    """Each line of cells that a segment crosses, with the first cell past the crossing."""
    for u in range(max(math.ceil(min(u1, u2)), 0), min(math.ceil(max(u1, u2)), lines)):
        if 0 < (v := math.ceil(v1 + (v2 - v1) * (u - u1) / (u2 - u1))) < cells:
            yield u, v

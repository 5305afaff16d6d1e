"""A part of a map of any shape, such as its fog or a room.

It is made of cells, eight to the side of a square, so that it can follow a wall that is round or
runs through the middle of a square.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Annotated, Self

from pydantic import Field

from tracker.model.grid import LONGEST_SIDE, Point, Square
from tracker.model.secrecy import Public
from tracker.model.value import Value

CELLS = 8
"""To the side of a square."""
_MOST_CELLS = LONGEST_SIDE * CELLS

_Edge = Annotated[int, Field(ge=0, le=_MOST_CELLS)]
Box = tuple[_Edge, _Edge, _Edge, _Edge]
"""Left, top, width and height, in cells."""
Cell = tuple[int, int]


class Area(Value):
    """Combine areas with `|`, `&` and `-`. An empty one is false."""

    boxes: Public[tuple[Box, ...]] = ()
    """Rectangles that do not overlap. One shape is always cut into the same ones."""

    @classmethod
    def of_rows(cls, rows: Sequence[int]) -> Self:
        """From one number for each row of cells, with a bit set for each cell in the area."""
        boxes: list[Box] = []
        tops: dict[tuple[int, int], int] = {}
        above = 0
        for y, row in enumerate([*rows, 0]):
            if row != above:
                here = {run: tops.pop(run, y) for run in runs(row)}
                boxes += [(left, top, width, y - top) for (left, width), top in tops.items()]
                tops, above = here, row
        return cls(boxes=tuple(boxes))

    @classmethod
    def of_squares(cls, squares: Iterable[Square]) -> Self:
        rows = [0] * LONGEST_SIDE
        for x, y in squares:
            if 0 <= x < LONGEST_SIDE and 0 <= y < LONGEST_SIDE:
                rows[y] |= bits(x * CELLS, CELLS)
        return cls.of_rows([row for row in rows for _ in range(CELLS)])

    @classmethod
    def between(cls, one: Square, other: Square) -> Self:
        """The rectangle that has these two squares in opposite corners."""
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(one, other, strict=True))
        return cls.of_corners((left, top), (right + 1, bottom + 1))

    @classmethod
    def of_corners(cls, top_left: Point, bottom_right: Point) -> Self:
        left, top, right, bottom = (
            min(max(round(each * CELLS), 0), _MOST_CELLS) for each in (*top_left, *bottom_right)
        )
        empty = right <= left or bottom <= top
        return cls(boxes=() if empty else ((left, top, right - left, bottom - top),))

    @property
    def rows(self) -> tuple[int, ...]:
        """As `of_rows` takes them."""
        return self._rows

    @cached_property
    def _rows(self) -> tuple[int, ...]:
        rows = [0] * max((top + height for _, top, _, height in self.boxes), default=0)
        for left, top, width, height in self.boxes:
            run = bits(left, width)
            rows[top : top + height] = [row | run for row in rows[top : top + height]]
        return tuple(rows)

    def __bool__(self) -> bool:
        return bool(self.boxes)

    def __or__(self, other: "Area") -> Self:
        return self.of_rows([ours | theirs for ours, theirs in self._beside(other)])

    def __and__(self, other: "Area") -> Self:
        return self.of_rows([ours & theirs for ours, theirs in self._beside(other)])

    def __sub__(self, other: "Area") -> Self:
        return self.of_rows([ours & ~theirs for ours, theirs in self._beside(other)])

    def __contains__(self, square: Square) -> bool:
        return square in self._squares

    @property
    def squares(self) -> frozenset[Square]:
        """Those whose middle it holds."""
        return self._squares

    @cached_property
    def _squares(self) -> frozenset[Square]:
        half = CELLS // 2
        return frozenset(
            (x, y)
            for y, row in enumerate(self._rows[half::CELLS])
            for left, width in runs(row)
            for x in range((left + half - 1) // CELLS, (left + width + half - 1) // CELLS)
        )

    def holds(self, cell: Cell) -> bool:
        (x, y), rows = cell, self._rows
        return x >= 0 and 0 <= y < len(rows) and bool(rows[y] >> x & 1)

    @property
    def cells(self) -> int:
        return sum(width * height for _, _, width, height in self.boxes)

    def rectangles(self) -> Iterator[tuple[float, float, float, float]]:
        """The left, top, width and height of each box in squares, for drawing."""
        for left, top, width, height in self.boxes:
            yield left / CELLS, top / CELLS, width / CELLS, height / CELLS

    def grown(self) -> Self:
        """One cell larger on every side."""
        wide = [(row | row << 1 | row >> 1) & bits(0, _MOST_CELLS) for row in self._rows]
        neighbours = zip_longest([0, *wide], wide, wide[1:], fillvalue=0)
        return self.of_rows([above | row | below for above, row, below in neighbours][:_MOST_CELLS])

    def _beside(self, other: "Area") -> Iterator[tuple[int, int]]:
        return zip_longest(self._rows, other.rows, fillvalue=0)


def middle(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def cell_at(point: Point) -> Cell:
    return int(point[0] * CELLS // 1), int(point[1] * CELLS // 1)


def bits(start: int, count: int) -> int:
    return (1 << count) - 1 << start


def runs(row: int) -> Iterator[tuple[int, int]]:
    """The start and the length of each run of set bits."""
    while row:
        lowest = row & -row
        run = row & ~(row + lowest)
        yield lowest.bit_length() - 1, run.bit_count()
        row ^= run

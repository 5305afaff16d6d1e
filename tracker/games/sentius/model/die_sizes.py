"""The sizes of die along which Health, cybernetics and armor wear down."""

from enum import IntEnum
from fractions import Fraction
from functools import cache, cached_property

FAILS_UP_TO = 2


class Size(IntEnum):
    ZERO = 0
    D1 = 1
    D2 = 2
    D4 = 4
    D6 = 6
    D8 = 8
    D10 = 10
    D12 = 12

    def __str__(self) -> str:
        return f"d{self.value}" if self else "0"

    @cached_property
    def rung(self) -> int:
        return _RUNGS.index(self)

    def moved(self, steps: int, short: bool = False) -> "Size":
        """Up or down the ladder, stopping at its ends. The short ladder has no d2 or d1."""
        rungs = [size for size in _RUNGS if size is self or size not in BRINK] if short else _RUNGS
        return rungs[min(max(rungs.index(self) + steps, 0), len(rungs) - 1)]


_RUNGS = tuple(Size)
BRINK = (Size.D1, Size.D2)
"""Too small to pass a usage check."""


@cache
def chance_to_fail(size: Size, checks: int) -> Fraction:
    """The chance that at least one of that many usage checks fails."""
    return 1 - (1 - Fraction(FAILS_UP_TO, max(FAILS_UP_TO, size))) ** checks


@cache
def size_for(score: int) -> Size:
    """The Health or Pace die that an average of two abilities gives."""
    return Size.D4.moved(max(0, (score - 1) // 2))

"""Exact odds of a dice expression, computed by icepool."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from tracker.dice.expression import Expression, Group
from tracker.dice.rolling import DiceError

# Odds are worked out between two keystrokes, so the work is estimated first and capped.
_MAX_WORK = 400_000


class Odds(Struct, frozen=True):
    ways: tuple[tuple[int, int], ...]
    """Each total, lowest first, with the number of throws that give it."""

    @property
    def throws(self) -> int:
        return sum(count for _, count in self.ways)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * count for total, count in self.ways), self.throws)

    def at_least(self, threshold: int) -> Fraction:
        return Fraction(sum(count for total, count in self.ways if total >= threshold), self.throws)


@lru_cache(maxsize=32)
def odds(expression: Expression) -> Odds:
    if _work(expression) > _MAX_WORK:
        raise DiceError("The exact odds of these dice would take too long. They still roll.")
    import icepool  # slow to load, and the first paint does not need it

    total = icepool.Die([expression.modifier or 0])
    for group in expression.groups:
        die = icepool.d(group.sides)
        if group.keep is None:
            summed = group.count @ die
        else:
            pick = die.lowest if group.keep_lowest else die.highest
            summed = pick(group.count, group.keep)
        total = total - summed if group.subtracted else total + summed
    return Odds(tuple(total.items()))


def _work(expression: Expression) -> int:
    """Roughly the number of multiplications that counting takes."""
    work, totals = 0, 1
    for group in expression.groups:
        spread = (group.keep or group.count) * group.sides
        work += _group_work(group) + totals * spread
        totals += spread
    return work


def _group_work(group: Group) -> int:
    if group.keep is None:
        return (group.count * group.sides) ** 2 // 2 if group.count > 1 else group.sides
    return group.count * (group.keep * group.sides) ** 2

"""Exact odds of dice and formulas."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from tracker.dice.formula import Formula
from tracker.dice.group import Group, Target
from tracker.dice.operations import Value, Values
from tracker.dice.tree import Node

Outcome = TypeVar("Outcome", bound=Hashable)


class Odds(Struct, frozen=True):
    ways: tuple[tuple[int, int], ...]
    """Each total, lowest first, with the number of throws that give it."""

    @property
    def throws(self) -> int:
        return sum(count for _, count in self.ways)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * count for total, count in self.ways), self.throws)

    def of(self, target: Target) -> Fraction:
        return Fraction(
            sum(count for total, count in self.ways if target.met_by(total)), self.throws
        )

    def at_least(self, threshold: int) -> Fraction:
        return self.of(Target(">=", threshold))


def odds(tree: Node, values: Values | None = None) -> Odds:
    """The odds of a `Formula.tree` or an `Expression.tree`. For a test, `mean` is its chance.

    Raises `DiceError` if counting would take too long.
    """
    from tracker.dice.counting import Counting  # icepool is slow to load

    return Odds(tuple(Counting(values or {}).totals(tree).items()))


@lru_cache(maxsize=32)
def group_odds(group: Group) -> Odds:
    from tracker.dice.counting import Counting

    return Odds(tuple(Counting({}).group_totals(group).items()))


def outcome_odds(
    groups: Mapping[str, Formula], values: Values, judge: Callable[[dict[str, Value]], Outcome]
) -> dict[Outcome, Fraction]:
    """The chance of each answer of `judge`, which is shown every throw of the named `groups`.

    It is given only the groups' values. Throws that differ only in order are shown once.
    Raises `DiceError` if counting would take too long.
    """
    from tracker.dice.counting import Counting

    return Counting(values).outcomes({name: each.tree for name, each in groups.items()}, judge)

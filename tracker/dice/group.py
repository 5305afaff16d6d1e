"""A group of like dice, such as `4d6kh3`, and what it showed when it was thrown."""

import operator
from collections.abc import Callable

from msgspec import Struct

from tracker.dice.rolling import Dice, DiceError, Die

MAX_DICE = 100
MAX_SIDES = 1000
MAX_EXPLOSIONS = 10
"""How often one die is thrown again. Rolling stops there too, so the odds are exact."""

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}


class Target(Struct, frozen=True):
    comparison: str
    number: int

    def __str__(self) -> str:
        return f"{self.comparison}{self.number}"

    def met_by(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.number)


class Selection(Struct, frozen=True):
    """Keeps or drops some of the highest or lowest dice."""

    count: int
    lowest: bool = False
    drops: bool = False

    def __str__(self) -> str:
        return f"{'d' if self.drops else 'k'}{'l' if self.lowest else 'h'}{self.count}"

    @property
    def keeps_lowest(self) -> bool:
        return self.lowest != self.drops

    def kept_of(self, count: int) -> int:
        return max(0, count - self.count) if self.drops else min(count, self.count)


class Options(Struct, frozen=True):
    """All that is written about a group besides its count and sides."""

    label: str | None = None
    fudge: bool = False
    explodes: bool = False
    selection: Selection | None = None
    success: Target | None = None
    """If given, the group's total is the number of dice that meet it."""

    def __str__(self) -> str:
        counting = f"cs{self.success}" if self.success else ""
        return f"{'!' if self.explodes else ''}{self.selection or ''}{counting}"


class Group(Struct, frozen=True):
    count: int
    sides: int
    options: Options = Options()

    def __post_init__(self) -> None:
        if not 0 <= self.count <= MAX_DICE:
            raise DiceError(f"A group has 1 to {MAX_DICE} dice, not {self.count:,}.")
        if not 2 <= self.sides <= MAX_SIDES:
            raise DiceError(f"A die has 2 to {MAX_SIDES:,} sides, not {self.sides:,}.")

    def die(self, purpose: str | None = None) -> Die:
        fudge = self.options.fudge
        purpose = self.options.label or purpose or ("dF" if fudge else f"d{self.sides}")
        return Die(self.sides, purpose, fudge=fudge)

    def throw(self, dice: Dice, purpose: str | None = None) -> "Thrown":
        """Asks for all the dice, then for one more for each that exploded, and so on."""
        die = self.die(purpose)
        faces = list(dice.roll(*[die] * self.count))
        runs = live = [[face] for face in faces]
        for _ in range(MAX_EXPLOSIONS if self.options.explodes else 0):
            live = [run for run in live if run[-1] == die.most]
            for run, face in zip(live, dice.roll(*[die] * len(live)), strict=True):
                run.append(face)
                faces.append(face)
        if self.options.selection is None:
            return Thrown(self, tuple(faces), tuple(faces))
        # An exploded die is kept or dropped whole, with all that it added.
        return Thrown(self, tuple(faces), self.select([sum(run) for run in runs]))

    def select(self, values: list[int]) -> tuple[int, ...]:
        if (selection := self.options.selection) is None:
            return tuple(values)
        ordered = sorted(values, reverse=not selection.keeps_lowest)
        return tuple(ordered[: selection.kept_of(len(values))])


class Thrown(Struct, frozen=True):
    group: Group
    faces: tuple[int, ...]
    """Every face, in the order thrown."""
    kept: tuple[int, ...]
    """The dice that count. `highest`, `lowest` and `count` read these."""

    @property
    def total(self) -> int:
        success = self.group.options.success
        return sum(map(success.met_by, self.kept) if success else self.kept)

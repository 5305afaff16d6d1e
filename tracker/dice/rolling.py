"""How a rule gets its dice, whether they were typed, rolled or are not known yet."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct


class DiceError(ValueError):
    """Dice that cannot be read or rolled, worded for the GM."""


class Die(Struct, frozen=True):
    sides: int
    purpose: str = "die"
    count: int = 1
    """More than one are thrown together, and only their sum is asked for."""
    automatic: bool = False
    """Rolled without asking, as for an enemy whose dice the GM leaves to the app."""
    fudge: bool = False
    """Its three faces are -1, 0 and 1."""
    roller: str = ""
    """Whose it is, as the GM knows them. It may name someone who is hidden."""
    for_player: bool = False
    """A player's die, which the app rolls only when it is asked to."""

    @property
    def reason(self) -> str:
        """Its purpose, without the roller's name."""
        return self.purpose.removesuffix(f" of {self.roller}")

    @property
    def least(self) -> int:
        return -self.count if self.fudge else self.count

    @property
    def most(self) -> int:
        return self.count if self.fudge else self.count * self.sides

    @property
    def notation(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{'F' if self.fudge else self.sides}"


DiceSource = Callable[[Die], int]


def random_source(seed: int | None = None) -> DiceSource:
    generator = Random(seed)

    def throw(die: Die) -> int:
        low, high = (-1, 1) if die.fudge else (1, die.sides)
        return sum(generator.randint(low, high) for _ in range(die.count))

    return throw


class NeedsDice(Exception):
    """A rule cannot go on until these dice are known."""

    def __init__(self, dice: Sequence[Die]) -> None:
        super().__init__(", ".join(die.purpose for die in dice))
        self.dice = tuple(dice)
        self.so_far: tuple[str, ...] = ()
        """What has happened in the command so far, if the rule reports it."""


class Dice:
    """Hands a rule the faces known so far, then those of `source`, if there is one."""

    def __init__(self, known: Sequence[int] = (), source: DiceSource | None = None) -> None:
        self._known = known
        self._source = source
        self.drawn: list[int] = []

    def roll(self, *dice: Die) -> tuple[int, ...]:
        start = len(self.drawn)
        for position, die in enumerate(dice):
            if len(self.drawn) < len(self._known):
                face = self._known[len(self.drawn)]
            elif self._source:
                face = self._source(die)
            else:
                raise NeedsDice(dice[position:])
            if not die.least <= face <= die.most:
                raise DiceError(f"The {die.purpose} shows {die.least} to {die.most}, not {face}.")
            self.drawn.append(face)
        return tuple(self.drawn[start:])

"""A dice expression: groups of dice, a modifier, and an optional threshold to meet."""

from msgspec import Struct

from tracker.dice.rolling import Dice, DiceError, Die

MAX_GROUPS = 20
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000_000


class Group(Struct, frozen=True):
    count: int
    sides: int
    label: str | None = None
    keep: int | None = None
    keep_lowest: bool = False
    subtracted: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_DICE:
            raise DiceError(f"A group has 1 to {MAX_DICE} dice, not {self.count:,}.")
        if not 2 <= self.sides <= MAX_SIDES:
            raise DiceError(f"A die has 2 to {MAX_SIDES:,} sides, not {self.sides:,}.")
        if self.keep is not None and not 1 <= self.keep <= self.count:
            raise DiceError(f"Of {self.count} dice, keep 1 to {self.count}, not {self.keep}.")

    def __str__(self) -> str:
        kept = "" if self.keep is None else f"k{'l' if self.keep_lowest else 'h'}{self.keep}"
        return f"{'-' if self.subtracted else '+'}{self.count}d{self.sides}{kept}"

    @property
    def dice(self) -> tuple[Die, ...]:
        return (Die(self.sides, self.label or f"d{self.sides}"),) * self.count

    def kept(self, faces: tuple[int, ...]) -> list[int]:
        return sorted(faces, reverse=not self.keep_lowest)[: self.keep]

    def total(self, faces: tuple[int, ...]) -> int:
        return sum(self.kept(faces)) * (-1 if self.subtracted else 1)


class Expression(Struct, frozen=True):
    groups: tuple[Group, ...]
    modifier: int | None = None
    threshold: int | None = None

    def __post_init__(self) -> None:
        if not 1 <= len(self.groups) <= MAX_GROUPS:
            raise DiceError(f"A roll has 1 to {MAX_GROUPS} groups of dice, not {len(self.groups)}.")
        if any(abs(number or 0) > MAX_NUMBER for number in (self.modifier, self.threshold)):
            raise DiceError(f"A modifier or threshold is at most {MAX_NUMBER:,} from zero.")

    def __str__(self) -> str:
        modifier = f"{self.modifier:+}" if self.modifier else ""
        threshold = "" if self.threshold is None else f" >= {self.threshold}"
        return "".join(map(str, self.groups)).removeprefix("+") + modifier + threshold

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for group in self.groups for die in group.dice)

    def roll(self, dice: Dice) -> "Throw":
        faces = iter(dice.roll(*self.dice))
        return Throw(self, tuple(tuple(next(faces) for _ in group.dice) for group in self.groups))


class Throw(Struct, frozen=True):
    expression: Expression
    faces: tuple[tuple[int, ...], ...]

    def __str__(self) -> str:
        terms = [
            f"{'-' if group.subtracted else '+'} {f'{group.label} ' if group.label else ''}"
            f"{list(faces)}"
            for group, faces in self.by_group()
        ]
        if modifier := self.expression.modifier:
            terms.append(f"{'-' if modifier < 0 else '+'} {abs(modifier)}")
        text = f"{' '.join(terms).removeprefix('+ ')} = {self.total}"
        if self.met is None:
            return text
        return f"{text} against {self.expression.threshold}: {'met' if self.met else 'not met'}"

    def by_group(self) -> list[tuple[Group, tuple[int, ...]]]:
        return list(zip(self.expression.groups, self.faces, strict=True))

    @property
    def total(self) -> int:
        rolled = sum(group.total(faces) for group, faces in self.by_group())
        return rolled + (self.expression.modifier or 0)

    @property
    def met(self) -> bool | None:
        threshold = self.expression.threshold
        return None if threshold is None else self.total >= threshold

"""A roll that belongs to no rule: dice, arithmetic, and an optional target to meet."""

from collections.abc import Iterator

from msgspec import Struct

from tracker.dice.formula import Formula
from tracker.dice.group import Group, Target, Thrown
from tracker.dice.rolling import Dice, DiceError, Die
from tracker.dice.tree import Chain, DiceTerm, Node, Number, Prefix, is_sum, walk, written

MAX_GROUPS = 20
MAX_NUMBER = 1_000_000_000


class Expression(Struct, frozen=True):
    terms: tuple[tuple[int, Node], ...]
    """What is added up, each with its sign. Plain numbers are gathered in `modifier`."""
    modifier: int = 0
    target: Target | None = None
    comment: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.groups) <= MAX_GROUPS:
            raise DiceError(f"A roll has 1 to {MAX_GROUPS} groups of dice, not {len(self.groups)}.")
        if max(abs(self.modifier), abs(self.target.number if self.target else 0)) > MAX_NUMBER:
            raise DiceError(f"A modifier or threshold is at most {MAX_NUMBER:,} from zero.")

    def __str__(self) -> str:
        target = f" {self.target.comparison} {self.target.number}" if self.target else ""
        comment = f" # {self.comment}" if self.comment else ""
        return written(self.tree, _notation) + target + comment

    @property
    def tree(self) -> Node:
        """The total, without the target."""
        (sign, first), *rest = self.terms
        if self.modifier:
            rest.append((self.modifier, Number(abs(self.modifier))))
        first = Prefix("-", first) if sign < 0 else first
        others = tuple(("-" if sign < 0 else "+", node) for sign, node in rest)
        return Chain(first, others) if others else first

    @property
    def groups(self) -> list[tuple[int, Group]]:
        """Each group in the order thrown, with the sign of the term that it is in."""
        return [
            (sign, group)
            for sign, term in self.terms
            for node in walk(term)
            if isinstance(node, DiceTerm) and (group := node.fixed)
        ]

    @property
    def dice(self) -> tuple[Die, ...]:
        """The dice that it begins with. Explosions add more."""
        return tuple(die for _, group in self.groups for die in [group.die()] * group.count)

    @property
    def as_successes(self) -> str | None:
        """How to count successes, if the target may have been meant for each die: `6d10 >= 8`."""
        if not self.target or self.modifier or not isinstance(term := self.tree, DiceTerm):
            return None
        ((_, group),) = self.groups
        pool = group.count > 1 and not (group.options.success or group.options.selection)
        if pool and self.target.number <= group.die().most:
            return f"{_notation(term)}cs{self.target}"
        return None

    def roll(self, dice: Dice) -> "Throw":
        result = Formula("", self.tree).evaluate({}, dice)
        return Throw(self, result.thrown, result.number)


class Throw(Struct, frozen=True):
    expression: Expression
    thrown: tuple[Thrown, ...]
    total: int

    def __str__(self) -> str:
        groups = iter(self.thrown)
        text = (
            f"{written(self.expression.tree, lambda _: _faces(next(groups)), ' ')} = {self.total}"
        )
        if (target := self.expression.target) is None:
            return text
        against = target.number if target.comparison == ">=" else target
        return f"{text} against {against}: {'met' if self.met else 'not met'}"

    @property
    def met(self) -> bool | None:
        target = self.expression.target
        return None if target is None else target.met_by(self.total)


def signed_terms(node: Node, sign: int = 1) -> Iterator[tuple[int, Node]]:
    """Opens sums and minus signs: `a - (b - c)` gives a, -b and c."""
    if isinstance(node, Prefix) and node.operator == "-":
        yield from signed_terms(node.operand, -sign)
    elif isinstance(node, Chain) and is_sum(node):
        yield from signed_terms(node.first, sign)
        for operator, operand in node.rest:
            yield from signed_terms(operand, -sign if operator == "-" else sign)
    else:
        yield sign, node


def _notation(term: DiceTerm) -> str:
    sides = "F" if term.options.fudge else written(term.sides, _notation)
    return f"{written(term.count, _notation)}d{sides}{term.options}"


def _faces(thrown: Thrown) -> str:
    options = thrown.group.options
    label = f"{options.label} " if options.label else ""
    counted = f" count {options.success}" if options.success else ""
    return f"{label}{list(thrown.faces)}{counted}"

"""A formula: numbers, names, dice and tests, and how it is evaluated."""

from functools import lru_cache

from msgspec import Struct

from tracker.dice import operations
from tracker.dice.group import Group, Thrown
from tracker.dice.operations import Value, Values, as_number, holds
from tracker.dice.rolling import Dice, DiceError
from tracker.dice.tree import (
    Call,
    Chain,
    Conditional,
    Count,
    DiceTerm,
    Name,
    Node,
    Number,
    Prefix,
    Text,
    walk,
)


class Result(Struct, frozen=True):
    value: Value
    """A `Thrown` if the formula comes to one group of dice, so that it can be named and read."""
    thrown: tuple[Thrown, ...]
    """Each group that was thrown, in order."""

    @property
    def number(self) -> int:
        return as_number(self.value)

    @property
    def holds(self) -> bool:
        return holds(self.value)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for group in self.thrown for face in group.faces)


class Formula(Struct, frozen=True):
    text: str
    tree: Node

    def __str__(self) -> str:
        return self.text

    @property
    def names(self) -> tuple[str, ...]:
        """Each name that it uses, once, as written: `dex`, `target.ac`."""
        return tuple(dict.fromkeys(each.name for each in walk(self.tree) if isinstance(each, Name)))

    @property
    def has_dice(self) -> bool:
        return any(isinstance(each, DiceTerm) for each in walk(self.tree))

    def evaluate(
        self,
        values: Values,
        dice: Dice | None = None,
        *,
        purpose: str | None = None,
    ) -> Result:
        """Works from left to right. A branch that is not taken needs no values and no dice.

        `purpose` names the dice that have no label.
        """
        evaluation = _Evaluation(values, dice, purpose)
        return Result(evaluation.of(self.tree), tuple(evaluation.thrown))


@lru_cache(maxsize=4096)
def parse_formula(text: str) -> Formula:
    from tracker.dice.grammar import parse  # lark is slow to load

    return Formula(text, parse(text))


class _Evaluation:
    def __init__(self, values: Values, dice: Dice | None, purpose: str | None) -> None:
        self._values, self._dice = values, dice
        self._purpose = purpose
        self.thrown: list[Thrown] = []

    def of(self, node: Node) -> Value:
        match node:
            case Number() | Text():
                return node.value
            case Name():
                return operations.look_up(node.name, self._values)
            case DiceTerm():
                return self._throw(node)
            case Prefix():
                return operations.prefixed(node.operator, self.of(node.operand))
            case Chain():
                return self._chain(node)
            case Conditional():
                return self.of(node.then if holds(self.of(node.test)) else node.otherwise)
            case Call():
                return operations.called(node.function, [self.of(each) for each in node.arguments])
            case Count():
                dice = self.of(node.dice)
                number = None if node.number is None else self.of(node.number)
                return operations.count_of(dice, node.comparison, number)

    def _chain(self, chain: Chain) -> Value:
        value = self.of(chain.first)
        for operator, operand in chain.rest:
            if operations.settles(operator, value):
                return int(holds(value))
            value = operations.combined(operator, value, self.of(operand))
        return value

    def _throw(self, term: DiceTerm) -> Thrown:
        if self._dice is None:
            raise DiceError("No dice can be rolled here.")
        count, sides = as_number(self.of(term.count)), as_number(self.of(term.sides))
        group = Group(max(0, count), sides, term.options)
        self.thrown.append(group.throw(self._dice, self._purpose))
        return self.thrown[-1]

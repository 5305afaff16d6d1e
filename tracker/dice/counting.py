"""Counts the throws of a formula with icepool. Import it only when odds are wanted."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from itertools import combinations_with_replacement, product
from math import comb, factorial, lcm, prod
from typing import TypeAlias, TypeVar

import icepool
from msgspec.structs import replace

from tracker.dice import operations
from tracker.dice.group import MAX_EXPLOSIONS, Group, Target, Thrown
from tracker.dice.operations import Value, Values, as_number, holds
from tracker.dice.rolling import DiceError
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
)

# Odds are worked out between two keystrokes, so each step is estimated first, and the sum capped.
_MAX_WORK = 400_000
_WORK_OF_JUDGING = 10

Outcome = TypeVar("Outcome", bound=Hashable)
Ways: TypeAlias = Mapping[Value, int]
"""Each value, with the number of throws that give it."""


class Counting:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._work = 0

    def totals(self, node: Node) -> dict[int, int]:
        totals = Counter[int]()
        for value, count in self._ways(node).items():
            totals[as_number(value)] += count
        return dict(sorted(totals.items()))

    def outcomes(
        self, groups: Mapping[str, Node], judge: Callable[[dict[str, Value]], Outcome]
    ) -> dict[Outcome, Fraction]:
        ways = [self._ways(node, faces=True) for node in groups.values()]
        self._spend(prod(map(len, ways)) * _WORK_OF_JUDGING)
        counts = self._joined(lambda *thrown: judge(dict(zip(groups, thrown, strict=True))), *ways)
        throws = sum(counts.values())
        return {outcome: Fraction(count, throws) for outcome, count in counts.items()}

    def group_totals(self, group: Group) -> dict[int, int]:
        selection, success = group.options.selection, group.options.success
        kept = selection.kept_of(group.count) if selection else group.count
        if not kept:
            return {0: 1}
        if selection is None:
            die = self._die(group, success.met_by if success else int)
            self._spend((kept * len(die)) ** 2 // 2 if kept > 1 else 0)
            return dict((kept @ die).items())
        die = self._die(group, int)
        self._spend(group.count * (kept * len(die)) ** 2)
        pool = die.pool(group.count)
        chosen = pool.lowest(kept) if selection.keeps_lowest else pool.highest(kept)
        if success:
            hits = [face for face in die if success.met_by(face)]
            return dict(chosen.keep_outcomes(hits).size().items())
        return dict(chosen.sum().items())

    def _die(self, group: Group, score: Callable[[int], int]) -> "icepool.Die[int]":
        """One die of the group with its explosions, as the sum of the scores of its faces."""
        faces = range(group.die().least, group.die().most + 1)
        explosions = MAX_EXPLOSIONS if group.options.explodes else 0
        self._spend(len(faces) * (1 + explosions) ** 2)
        ways = Counter(int(score(face)) for face in faces)
        for depth in range(1, explosions + 1):
            again = Counter({score(faces[-1]) + total: count for total, count in ways.items()})
            for face in faces[:-1]:
                again[int(score(face))] += len(faces) ** depth
            ways = again
        return icepool.Die(ways)

    def _group_throws(self, group: Group) -> Ways:
        """Every throw, whatever the order of its faces."""
        if group.options.explodes:
            raise DiceError("There are no exact odds for the single faces of exploding dice.")
        faces = range(group.die().least, group.die().most + 1)
        self._spend(comb(len(faces) + group.count - 1, group.count) * (group.count + 5))
        return {
            Thrown(group, throw, group.select(list(throw))): factorial(group.count)
            // prod(map(factorial, Counter(throw).values()))
            for throw in combinations_with_replacement(faces, group.count)
        }

    def _ways(self, node: Node, faces: bool = False) -> Ways:
        """Dice come as their totals, unless their `faces` are to be read."""
        match node:
            case Number() | Text():
                return {node.value: 1}
            case Name():
                return {operations.look_up(node.name, self._values): 1}
            case DiceTerm():
                return self._dice(node, faces)
            case Prefix():
                operand = self._ways(node.operand)
                return self._joined(partial(operations.prefixed, node.operator), operand)
            case Chain():
                return self._chain(node)
            case Conditional():
                tests = self._joined(holds, self._ways(node.test))
                return self._mixed(
                    (self._ways(node.then if test else node.otherwise, faces), count)
                    for test, count in tests.items()
                )
            case Call():
                return self._call(node)
            case Count():
                return self._count(node)

    def _dice(self, term: DiceTerm, faces: bool) -> Ways:
        def group(count: Value, sides: Value) -> Group:
            return Group(max(0, as_number(count)), as_number(sides), term.options)

        groups = self._joined(group, self._ways(term.count), self._ways(term.sides))
        return self._mixed(
            (self._group_throws(each) if faces else self._group_totals(each), count)
            for each, count in groups.items()
        )

    def _group_totals(self, group: Group) -> Ways:
        return dict[Value, int](self.group_totals(group).items())

    def _chain(self, chain: Chain) -> Ways:
        ways = self._ways(chain.first)
        for operator, operand in chain.rest:
            if all(operations.settles(operator, value) for value in ways):
                return {int(operator == "or"): 1}
            right = self._ways(operand, faces=operator in ("in", "not in"))
            ways = self._joined(partial(operations.combined, operator), ways, right)
        return ways

    def _call(self, call: Call) -> Ways:
        first, *others = call.arguments
        arguments = [self._ways(first, faces=call.function in ("highest", "lowest"))]
        arguments += map(self._ways, others)
        return self._joined(lambda *each: operations.called(call.function, each), *arguments)

    def _count(self, count: Count) -> Ways:
        dice, comparison = count.dice, count.comparison
        if count.number is None:
            throws = self._ways(dice, faces=True)
            return self._joined(lambda each: operations.count_of(each, comparison, None), throws)
        numbers = self._ways(count.number)
        if isinstance(dice, DiceTerm):  # counting successes needs no single faces

            def successes(number: Value) -> Ways:
                options = replace(dice.options, success=Target(comparison, as_number(number)))
                return self._ways(replace(dice, options=options))

            return self._mixed((successes(number), ways) for number, ways in numbers.items())
        return self._joined(
            lambda each, number: operations.count_of(each, comparison, number),
            self._ways(dice, faces=True),
            numbers,
        )

    def _joined(self, function: Callable[..., Outcome], *independent: Ways) -> dict[Outcome, int]:
        self._spend(prod(map(len, independent)))
        joined = defaultdict[Outcome, int](int)
        counts = product(*(ways.values() for ways in independent))
        for values, count in zip(product(*independent), map(prod, counts), strict=True):
            joined[function(*values)] += count
        return joined

    def _mixed(self, weighted: Iterable[tuple[Ways, int]]) -> Ways:
        """One of several sets of dice is thrown, each as often as its weight says."""
        cases = [(ways, weight, sum(ways.values())) for ways, weight in weighted]
        common = lcm(*(throws for _, _, throws in cases))
        mixed = defaultdict[Value, int](int)
        for ways, weight, throws in cases:
            for value, count in ways.items():
                mixed[value] += count * weight * (common // throws)
        return mixed

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MAX_WORK:
            raise DiceError("The exact odds of these dice would take too long. They still roll.")

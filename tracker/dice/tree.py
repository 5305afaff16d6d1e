"""The tree of a formula, which rolling, odds and printing all read."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from msgspec import Struct

from tracker.dice.group import COMPARISONS, MAX_DICE, Group, Options
from tracker.dice.rolling import DiceError


class Number(Struct, frozen=True):
    value: int


class Text(Struct, frozen=True):
    value: str


class Name(Struct, frozen=True):
    name: str


class DiceTerm(Struct, frozen=True):
    count: "Node"
    sides: "Node"
    options: Options = Options()

    @property
    def fixed(self) -> Group | None:
        """The group, if its count and sides are plain numbers."""
        if isinstance(self.count, Number) and isinstance(self.sides, Number):
            return Group(self.count.value, self.sides.value, self.options)
        return None

    def __post_init__(self) -> None:
        # A count that comes from a formula may fall to nothing. One that is written out may not.
        if self.count == Number(0):
            raise DiceError(f"A group has 1 to {MAX_DICE} dice, not 0.")
        if (group := self.fixed) and (selection := self.options.selection):
            verb, most = ("drop", group.count - 1) if selection.drops else ("keep", group.count)
            if not most:
                raise DiceError("Dropping the only die would leave nothing.")
            if not 1 <= selection.count <= most:
                raise DiceError(
                    f"Of {group.count} dice, {verb} 1 to {most}, not {selection.count}."
                )


class Prefix(Struct, frozen=True):
    operator: str
    """`-` or `not`."""
    operand: "Node"


class Chain(Struct, frozen=True):
    """Operators of one rank, applied from left to right. A long sum is thus not a deep tree."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


class Conditional(Struct, frozen=True):
    test: "Node"
    then: "Node"
    otherwise: "Node"


class Call(Struct, frozen=True):
    function: str
    """`min`, `max`, `abs`, `highest` or `lowest`."""
    arguments: tuple["Node", ...]


class Count(Struct, frozen=True):
    """How many of a group's dice compare so with a number. With no number, how many there are."""

    dice: "Node"
    comparison: str = "=="
    number: "Node | None" = None


Node: TypeAlias = Number | Text | Name | DiceTerm | Prefix | Chain | Conditional | Call | Count


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Number() | Text() | Name():
            return ()
        case DiceTerm():
            return node.count, node.sides
        case Prefix():
            return (node.operand,)
        case Chain():
            return node.first, *(operand for _, operand in node.rest)
        case Conditional():
            return node.test, node.then, node.otherwise
        case Call():
            return node.arguments
        case Count():
            return (node.dice,) if node.number is None else (node.dice, node.number)


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in the order that they are evaluated."""
    yield node
    for child in children(node):
        yield from walk(child)


def is_comparison(node: Node) -> bool:
    return isinstance(node, Chain) and node.rest[0][0] in COMPARISONS


def is_sum(node: Node) -> bool:
    return isinstance(node, Chain) and node.rest[0][0] in ("+", "-")


def written(node: Node, show_dice: Callable[[DiceTerm], str], gap: str = "") -> str:
    """The tree as text, with `gap` around its signs."""

    def plain(part: Node) -> str:
        return written(part, show_dice, gap)

    def bracketed(part: Node) -> str:
        return f"({plain(part)})" if isinstance(part, Chain | Conditional) else plain(part)

    match node:
        case Number():
            return str(node.value)
        case Text():
            return f'"{node.value}"'
        case Name():
            return node.name
        case DiceTerm():
            return show_dice(node)
        case Prefix():
            return f"{node.operator}{' ' if node.operator == 'not' else gap}" + bracketed(
                node.operand
            )
        case Chain():

            def operand(part: Node) -> str:
                product = isinstance(part, Chain) and part.rest[0][0] in ("*", "/")
                return plain(part) if product and is_sum(node) else bracketed(part)

            return operand(node.first) + "".join(
                (f" {sign} " if sign.isalpha() else f"{gap}{sign}{gap}") + operand(part)
                for sign, part in node.rest
            )
        case Conditional():
            return f"{bracketed(node.then)} if {bracketed(node.test)} else {plain(node.otherwise)}"
        case Call():
            return f"{node.function}({', '.join(map(plain, node.arguments))})"
        case Count():
            counted = bracketed(node.dice)
            if node.number is not None:
                counted += f"{gap}{node.comparison}{gap}{plain(node.number)}"
            return f"count({counted})"

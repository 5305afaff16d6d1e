"""What each operator and function does to values. Rolling and odds share these."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from tracker.dice.group import COMPARISONS, Target, Thrown
from tracker.dice.rolling import DiceError

MAX_PRODUCT = 10**15

Value: TypeAlias = int | str | tuple[str, ...] | Thrown
"""A number, a choice, a list of tags, or thrown dice. A test gives 1 or 0."""
Values: TypeAlias = Mapping[str, Value]


def look_up(name: str, values: Values) -> Value:
    try:
        return values[name]
    except KeyError:
        raise DiceError(f'"{name}" has no value here.') from None


def as_number(value: Value) -> int:
    if isinstance(value, Thrown):
        return value.total
    if isinstance(value, int):
        return int(value)
    shown = f'"{value[:40]}"' if isinstance(value, str) else "A list of tags"
    raise DiceError(f"{shown} is not a number.")


def holds(value: Value) -> bool:
    """Zero, an empty text and an empty list are false."""
    return bool(value.total if isinstance(value, Thrown) else value)


def prefixed(operator: str, value: Value) -> int:
    return int(not holds(value)) if operator == "not" else -as_number(value)


def combined(operator: str, left: Value, right: Value) -> int:
    if operator == "and":
        return int(holds(left) and holds(right))
    if operator == "or":
        return int(holds(left) or holds(right))
    if operator in ("in", "not in"):
        return int(_is_among(left, right) == (operator == "in"))
    if operator in ("==", "!=") and isinstance(left, str) and isinstance(right, str):
        return int((left.casefold() == right.casefold()) == (operator == "=="))
    return _arithmetic(operator, as_number(left), as_number(right))


def settles(operator: str, left: Value) -> bool:
    """Whether the right of an `and` or `or` no longer matters, and so is not looked at."""
    return operator in ("and", "or") and holds(left) == (operator == "or")


def called(function: str, arguments: Sequence[Value]) -> int:
    if function in ("highest", "lowest"):
        ordered = sorted(_dice(function, arguments[0]), reverse=function == "highest")
        return sum(ordered[: max(0, as_number(arguments[1])) if arguments[1:] else 1])
    numbers = [as_number(argument) for argument in arguments]
    if function == "abs":
        return abs(numbers[0])
    return min(numbers) if function == "min" else max(numbers)


def count_of(value: Value, comparison: str, number: Value | None) -> int:
    if number is None:
        return len(value if isinstance(value, tuple) else _dice("count", value))
    return sum(map(Target(comparison, as_number(number)).met_by, _dice("count", value)))


def _arithmetic(operator: str, left: int, right: int) -> int:
    match operator:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            if abs(left * right) > MAX_PRODUCT:
                raise DiceError(f"A product is at most {MAX_PRODUCT:,} from zero.")
            return left * right
        case "/":
            if right == 0:
                raise DiceError("That divides by zero.")
            return left // right
    return int(COMPARISONS[operator](left, right))


def _is_among(tag: Value, tags: Value) -> bool:
    if isinstance(tags, Thrown):
        return as_number(tag) in tags.kept
    if not isinstance(tag, str) or not isinstance(tags, tuple):
        raise DiceError('"in" looks for a text in a list of tags, or for a number among dice.')
    return tag.casefold() in map(str.casefold, tags)


def _dice(function: str, value: Value) -> tuple[int, ...]:
    if not isinstance(value, Thrown):
        raise DiceError(f"{function}() reads a group of dice, such as {function}(3d6).")
    return value.kept

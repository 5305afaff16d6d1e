"""What a fighter is under for a while, by name and with a count: a grade, or rounds left."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import Field

from tracker.model.secrecy import Public
from tracker.model.value import Name, Value
from tracker.words import name_key


class Condition(Value):
    """A game extends it with whatever else one of its conditions must remember."""

    name: Public[Name]
    count: Public[int | None] = Field(default=None, ge=1, le=9999)
    """None lasts until it is lifted."""

    def __str__(self) -> str:
        return self.name if self.count is None else f"{self.name} {self.count}"


ConditionT = TypeVar("ConditionT", bound=Condition)


def condition(held: Iterable[ConditionT], name: str) -> ConditionT | None:
    return next((each for each in held if name_key(each.name) == name_key(name)), None)


def under(held: tuple[ConditionT, ...], new: ConditionT) -> tuple[ConditionT, ...]:
    """It takes the place of one of the same name."""
    earlier = condition(held, new.name)
    return tuple(new if each is earlier else each for each in held) if earlier else (*held, new)


def lifted(held: tuple[ConditionT, ...], name: str) -> tuple[ConditionT, ...]:
    gone = condition(held, name)
    return tuple(each for each in held if each is not gone)


def counted_down(held: tuple[ConditionT, ...], name: str) -> tuple[ConditionT, ...]:
    found = condition(held, name)
    if found is None or found.count is None:
        return held
    return under(held, found.but(count=found.count - 1)) if found.count > 1 else lifted(held, name)


def listed_conditions(held: Iterable[Condition]) -> str:
    """As one counter for receipts, so that gaining or losing one is reported too."""
    return ", ".join(map(str, held)) or "none"

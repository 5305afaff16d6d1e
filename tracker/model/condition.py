"""A named state on a participant, such as poisoned, with an optional count."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import Field

from tracker.model.secrecy import Public, SecretIfFlagged
from tracker.model.value import Name, Value

MOST_COUNT = 9999


class Condition(Value):
    """A game may give a condition effects, and subclass it to store what those need."""

    name: SecretIfFlagged[Name]
    count: SecretIfFlagged[int | None] = Field(default=None, ge=1, le=MOST_COUNT)
    """A grade, or the rounds left. With None, it lasts until it is removed."""
    secret: Public[bool] = False

    def __str__(self) -> str:
        return self.name if self.count is None else f"{self.name} {self.count}"


ConditionT = TypeVar("ConditionT", bound=Condition, covariant=True)


def listed_conditions(held: Iterable[Condition]) -> str:
    """The conditions as one string, so that a receipt reports gaining or losing one."""
    return ", ".join(map(str, held)) or "none"

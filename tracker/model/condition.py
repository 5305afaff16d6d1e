"""A named state on a participant, such as poisoned, with an optional count."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import Field

from tracker.model.secrecy import Public, SecretIfFlagged
from tracker.model.value import Name, Value


class Condition(Value):
    """A game may give it effects, and extend it with what those must remember."""

    name: SecretIfFlagged[Name]
    count: SecretIfFlagged[int | None] = Field(default=None, ge=1, le=9999)
    """A grade, or the rounds left. None lasts until it is lifted."""
    secret: Public[bool] = False

    def __str__(self) -> str:
        return self.name if self.count is None else f"{self.name} {self.count}"


ConditionT = TypeVar("ConditionT", bound=Condition, covariant=True)


def listed_conditions(held: Iterable[Condition]) -> str:
    """As one fact for receipts, so that gaining or losing one is reported."""
    return ", ".join(map(str, held)) or "none"

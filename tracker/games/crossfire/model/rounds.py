"""Turns speed into rounds of actions, taken in passes."""

from collections.abc import Iterable, Set
from functools import lru_cache
from math import ceil
from typing import Self

from pydantic import Field

from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Value

TICKS_A_ROUND = 5
_ACTION = 1000
_MOST_ACTIONS = 4


class Slot(Value):
    """One action of one participant."""

    id: Public[Id]
    in_pass: Public[int] = Field(ge=1)
    done: Public[bool] = False
    granted: Public[bool] = False
    """Granted by the GM, on top of the actions from speed."""

    @property
    def note(self) -> str:
        return "extra" if self.granted else f"pass {self.in_pass}" if self.in_pass > 1 else ""


@lru_cache(maxsize=2048)
def _slot(participant_id: int, in_pass: int, done: bool = False, granted: bool = False) -> Slot:
    """Cached, since every round has much the same slots and making them slows a forecast."""
    return Slot(id=participant_id, in_pass=in_pass, done=done, granted=granted)


class Debt(Value):
    """Energy that was spent before it was gained, in thousandths."""

    id: Id
    owed: int = Field(ge=1)


class Round(Value):
    number: Public[int] = Field(default=1, ge=1)
    slots: Public[tuple[Slot, ...]] = ()
    debts: Secret[tuple[Debt, ...]] = ()
    fixed: Secret[bool] = False
    """False until someone acts. Until then, the first round is rebuilt as participants join."""

    @property
    def current(self) -> Slot | None:
        return next((each for each in self.slots if not each.done), None)

    def actions_left(self, participant_id: int) -> int:
        return sum(each.id == participant_id and not each.done for each in self.slots)

    def spent(self, participant_id: int) -> Self:
        """Uses their next action, if they have one. The GM may let anyone act out of turn."""
        own = next(
            (each for each in self.slots if each.id == participant_id and not each.done), None
        )
        slots = [
            _slot(each.id, each.in_pass, done=True, granted=each.granted) if each is own else each
            for each in self.slots
        ]
        return self.but(slots=slots, fixed=True)

    def granting(self, participant_id: int) -> Self:
        """One more action, to be taken now."""
        place = self.slots.index(self.current) if self.current else len(self.slots)
        slot = _slot(participant_id, self.current.in_pass if self.current else 1, granted=True)
        return self.but(slots=(*self.slots[:place], slot, *self.slots[place:]), fixed=True)

    def among(self, present: Set[int], able: Set[int]) -> Self:
        """Drops the slots of those who left, and the unused slots of those who cannot act."""
        slots = [each for each in self.slots if each.id in (present if each.done else able)]
        return self if len(slots) == len(self.slots) else self.but(slots=slots)


def dealt(paces: Iterable[tuple[int, int]], last: Round | None = None) -> Round:
    """The round after `last`. Ids with equal paces act in the order that they are given."""
    owed = {each.id: each.owed for each in last.debts} if last else {}
    slots, debts = [], []
    for participant_id, pace in sorted(paces, key=lambda each: -each[1]):
        energy = TICKS_A_ROUND * pace - owed.get(participant_id, 0)
        actions = min(max(0, ceil(energy / _ACTION)), _MOST_ACTIONS)
        slots += [_slot(participant_id, each + 1) for each in range(actions)]
        if (debt := actions * _ACTION - energy) > 0:
            debts.append(Debt(id=participant_id, owed=debt))
    return Round(
        number=last.number + 1 if last else 1,
        slots=tuple(sorted(slots, key=lambda each: each.in_pass)),
        debts=tuple(debts),
        fixed=last is not None,
    )

"""The conditions that the rules know."""

from enum import StrEnum

from pydantic import Field

from tracker.games.crossfire.model.attack import Skill
from tracker.games.crossfire.model.stats import Stat
from tracker.model.condition import Condition
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Value

# For each stat that poison weakens: the dose is divided by the first, and the second is added.
_WEAKENING = {
    Stat.STRENGTH: (3, 2),
    Stat.CONSTITUTION: (4, 1),
    Stat.DEXTERITY: (6, 1),
    Stat.INTELLIGENCE: (7, 0),
}


class ConditionName(StrEnum):
    POISONED = "Poisoned"
    SLOWED = "Slowed"
    PARALYSED = "Paralysed"
    CONFUSED = "Confused"
    AFRAID = "Afraid"
    BLIND = "Blind"
    INVISIBLE = "Invisible"


class Credit(Value):
    """Who earns a kill, and in which skill."""

    id: Id
    skill: Skill


class CrossfireCondition(Condition):
    """Its count is the rounds left. Only those in `ConditionName` have effects."""

    new: Secret[bool] = True
    """Applied in this round, so the end of this round does not count it down."""
    strength: Secret[int] = Field(default=1, ge=1)
    """A poison's damage each round, or how severe a slowing is."""
    dose: Public[int] = Field(default=1, ge=1)
    """A poison's dose, which sets how much it lowers stats."""
    credit: Secret[Credit | None] = None
    spare_ticks: Secret[int] = Field(default=0, ge=0)
    """The ticks added by rounding a paralysis up to whole rounds. A repeat uses these first."""

    def weakening(self, stat: Stat) -> int:
        if stat not in _WEAKENING:
            return 0
        divisor, least = _WEAKENING[stat]
        return min(self.dose // divisor + least, 10)

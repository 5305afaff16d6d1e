"""Ranks, difficulties and degrees of success."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from pydantic import Field

from tracker.games.sentius.model.weapons import Handling
from tracker.model.receipt import Tone
from tracker.model.value import Name, Value
from tracker.words import name_key

SUCCESS_AT = 12
FAILURE_AT = 9

ATHLETICS = "Athletics"
CYBERNETICS = "Technical: Cybernetics"
DISCIPLINE = "Resistance: Discipline"
DRIVE = "Drive"
INTIMIDATION = "Intimidation"
LEADERSHIP = "Leadership"
LOCKS = "Locks & Traps"
MAGIC = "Resistance: Magic"
MEDICINE = "Medicine"
PERCEPTION = "Perception"
PHYSICAL = "Resistance: Physical"
POWERS = "Powers"
REPAIR = "Repair"
_COMMON_SKILLS = (
    *(ATHLETICS, DRIVE, INTIMIDATION, LEADERSHIP, LOCKS, MEDICINE),
    *(PERCEPTION, POWERS, REPAIR, DISCIPLINE, MAGIC, PHYSICAL, CYBERNETICS),
    *(each.value for each in Handling),
)


class Rank(StrEnum):
    """Each rank trades two sides of the die for a sure +2."""

    UNTRAINED = "untrained"
    APPRENTICE = "apprentice"
    PROFESSIONAL = "professional"
    EXPERT = "expert"
    MASTER = "master"
    LEGENDARY = "legendary"

    @cached_property
    def bonus(self) -> int:
        return 2 * _RANKS.index(self)

    @cached_property
    def sides(self) -> int:
        return 12 - self.bonus

    @property
    def notation(self) -> str:
        return f"d{self.sides}+{self.bonus}"

    @staticmethod
    def of_score(score: int) -> "Rank":
        return _RANKS[min(max(0, (score - 1) // 2), len(_RANKS) - 1)]


_RANKS = tuple(Rank)


class Skill(Value):
    name: Name = Field(title="Skill")
    rank: Rank = Field(default=Rank.APPRENTICE, title="Rank")
    modifier: int = Field(default=0, ge=-20, le=20, title="Modifier")


def skills_of(trained: Iterable[Skill]) -> list[Skill]:
    """The trained skills, then the other skills that the combat rules use."""
    skills = {name_key(each.name): each for each in trained}
    for name in _COMMON_SKILLS:
        skills.setdefault(name_key(name), Skill(name=name, rank=Rank.UNTRAINED))
    return list(skills.values())


class Difficulty(StrEnum):
    EASY = "easy"
    MODERATE = "moderate"
    STIFF = "stiff"
    SHEER_FOLLY = "sheer folly"
    NEAR_IMPOSSIBLE = "near impossible"
    IMPOSSIBLE = "impossible"


class Degree(StrEnum):
    CRITICAL_FAILURE = "Critical failure"
    FAILURE = "Failure"
    SUCCESS = "Success"
    CRITICAL_SUCCESS = "Critical success"

    @staticmethod
    def of(total: int, critical_at: int) -> "Degree":
        if total >= SUCCESS_AT:
            return Degree.CRITICAL_SUCCESS if total >= critical_at else Degree.SUCCESS
        return Degree.FAILURE if total >= FAILURE_AT else Degree.CRITICAL_FAILURE

    @property
    def successes(self) -> int:
        """The steps restored or averted: one for a success, and two for a critical one."""
        return {Degree.SUCCESS: 1, Degree.CRITICAL_SUCCESS: 2}.get(self, 0)

    @property
    def tone(self) -> Tone:
        return (Tone.DISASTER, Tone.FEAR, Tone.HOPE, Tone.TRIUMPH)[list(Degree).index(self)]

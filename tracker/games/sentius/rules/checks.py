"""A skill check before it is rolled: its dice, its modifiers with their reasons, and its odds."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from tracker.games.sentius.model import training
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName
from tracker.games.sentius.model.surroundings import PENALTIES, Fog, Rain, Water
from tracker.games.sentius.model.training import Degree, Difficulty, Rank, Skill


class Shift(StrEnum):
    UP = "upgraded"
    DOWN = "downgraded"


class Terms(Struct, frozen=True):
    """What the GM adds to a check."""

    difficulty: Difficulty | None = None
    modifier: int = 0
    shift: Shift | None = None


NO_TERMS = Terms()


class Check(Struct, frozen=True):
    roller: int
    skill: str
    rank: Rank
    grit: int
    critical_at: int
    modifiers: tuple[tuple[str, int], ...] = ()
    shifts: tuple[tuple[str, Shift], ...] = ()

    def plus(self, reason: str, amount: int) -> "Check":
        return replace(self, modifiers=(*self.modifiers, (reason, amount))) if amount else self

    def hampered(self, *causes: Fog | Rain | Water) -> "Check":
        felt = tuple((each.value, PENALTIES[each]) for each in causes if each in PENALTIES)
        return replace(self, modifiers=self.modifiers + felt) if felt else self

    def shifted(self, reason: str, shift: Shift = Shift.DOWN, when: object = True) -> "Check":
        return replace(self, shifts=(*self.shifts, (reason, shift))) if when else self

    @property
    def _swing(self) -> int:
        """Upgrades do not stack, nor do downgrades, and one of each cancels."""
        if not self.shifts:
            return 0
        shifts = {shift for _, shift in self.shifts}
        return 2 * ((Shift.UP in shifts) - (Shift.DOWN in shifts))

    @property
    def sides(self) -> int:
        return min(12, max(2, self.rank.sides + self._swing))

    @property
    def bonus(self) -> int:
        return self.rank.bonus + self._swing + sum(amount for _, amount in self.modifiers)

    @property
    def notation(self) -> str:
        return f"d{self.sides} + d{self.grit} {self.bonus:+}"

    @property
    def reasons(self) -> list[str]:
        return [
            f"{self.skill} {self.rank.notation}",
            *(f"{reason} {amount:+}" for reason, amount in self.modifiers),
            *(f"{shift}: {reason}" for reason, shift in self.shifts),
        ]

    def totals(self) -> list[int]:
        """One for each equally likely pair of faces."""
        bonus = self.bonus
        faces = product(range(1, self.sides + 1), range(1, self.grit + 1))
        return [skill + grit + bonus for skill, grit in faces]

    def chance(self, at_least: int) -> Fraction:
        return _chance(self.sides, self.grit, at_least - self.bonus)

    def chance_to_beat(self, defender: "Check") -> Fraction:
        theirs = defender.totals()
        return sum((self.chance(total + 1) for total in theirs), Fraction()) / len(theirs)

    def odds(self) -> dict[Degree, Fraction]:
        degrees = Counter(Degree.of(total, self.critical_at) for total in self.totals())
        return {degree: Fraction(degrees[degree], degrees.total()) for degree in Degree}


@cache
def _chance(sides: int, grit: int, at_least: int) -> Fraction:
    faces = product(range(1, sides + 1), range(1, grit + 1))
    return Fraction(sum(sum(pair) >= at_least for pair in faces), sides * grit)


class CheckResult(Struct, frozen=True):
    check: Check
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces) + self.check.bonus

    @property
    def degree(self) -> Degree:
        return Degree.of(self.total, self.check.critical_at)

    def __str__(self) -> str:
        return (
            f"{self.check.skill} {self.faces[0]}+{self.faces[1]}{self.check.bonus:+} = {self.total}"
        )


def bare_check(campaign: SentiusCampaign, roller: int, name: str, terms: Terms = NO_TERMS) -> Check:
    """With the roller's wounds and the GM's terms, and nothing of the surroundings."""
    return check_at(campaign, roller, campaign.being_of(roller).skill(name), terms)


def check_at(campaign: SentiusCampaign, roller: int, skill: Skill, terms: Terms) -> Check:
    """A bare check at a rank that need not be among their skills, such as a power's."""
    being, rules = campaign.being_of(roller), campaign.house_rules
    check = Check(
        roller, skill.name, rules.capped(skill.rank), rules.grit(being).value, rules.crit_at
    )
    check = check.plus("skill modifier", skill.modifier).plus("wounds", -being.wear.penalty)
    if terms.difficulty:
        check = check.plus(terms.difficulty.value, rules.penalty(terms.difficulty))
    if terms.shift:
        check = check.shifted("the GM's call", terms.shift)
    return check.plus("the GM's call", terms.modifier)


def skill_check(
    campaign: SentiusCampaign, roller: int, name: str, terms: Terms = NO_TERMS
) -> Check:
    check, around = bare_check(campaign, roller, name, terms), campaign.surroundings
    blind = campaign.creature(roller).condition(ConditionName.BLIND)
    match check.skill.title():
        case training.ATHLETICS:
            return check.hampered(around.rain, around.water)
        case training.DRIVE:
            return check.hampered(around.water)
        case training.PERCEPTION:
            return check.hampered(around.fog).shifted("blind", when=blind)
        case training.POWERS:
            return through_fog(check, around.fog).hampered(around.rain).shifted("blind", when=blind)
    return check


def through_fog(check: Check, fog: Fog) -> Check:
    """Applies fog to a shot or a power. Heavy fog downgrades it instead of giving a penalty."""
    return check.shifted(fog.value) if fog is Fog.HEAVY else check.hampered(fog)

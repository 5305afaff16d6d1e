"""A player's character."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.games.crossfire.model.attack import Attack, Delivery, Skill
from tracker.games.crossfire.model.condition import ConditionName
from tracker.games.crossfire.model.creature import MOST_EXP, CrossfireCreature
from tracker.games.crossfire.model.stats import Stat
from tracker.games.crossfire.rules.tables import (
    DAMAGE_BONUS,
    DEX_BONUS,
    HIT_BONUS,
    LEVEL,
    TURNING_BONUS,
    Ladder,
)
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Value, require_distinct

_UNWRITTEN = ("conditions", "credited", "out", "exp_at_death")


class God(StrEnum):
    DEVOURERS = "Devourers"
    GAEA = "Gaea"
    GNARG = "Gnarg"
    GOROKH = "Gorokh"
    IXALOVH = "Ixalovh"
    LYTHANDER = "Lythander"
    MOSTRAI = "Mostrai"
    RUGGILLI = "Ruggilli"
    SORIG = "Sorig"
    VALKYRIE = "Valkyrie"
    VALRIEL = "Valriel"


class Training(Value):
    model_config = Value.model_config | {"title": "Skill"}

    skill: Skill = Field(default=Skill.PUNCHING, title="Skill")
    exp: int = Field(default=0, ge=0, le=MOST_EXP, title="Exp in it")


class Character(CrossfireCreature):
    exp: Public[int] = Field(default=0, ge=0, le=MOST_EXP, title="Overall exp")
    god: Secret[God | None] = Field(default=None, title="God")
    skills: Secret[tuple[Training, ...]] = Field(default=(), title="Experience by skill")
    out: Public[bool] = False
    """They have died, and wait elsewhere until the GM brings them back."""
    exp_at_death: Secret[int] = Field(default=0, ge=0, le=MOST_EXP)
    """While they are out, their total before the penalty, which is what a killer earns."""

    def check(self) -> None:
        require_distinct((each.skill.value for each in self.skills), "skill")
        for stat, value in zip(Stat, vars(self.stats).values(), strict=True):
            if not 1 <= value <= 30:
                raise ValueError(f"a character's {stat} is 1 to 30, not {value}")

    def in_place_of(self, ours: Self) -> Self:
        return super().in_place_of(ours).but(**{key: getattr(ours, key) for key in _UNWRITTEN})

    @property
    def dead(self) -> bool:
        return self.out

    @property
    def level(self) -> int:
        return LEVEL(self.exp)

    @property
    def worth(self) -> int:
        return self.exp_at_death or self.exp

    def slain(self, stat_lost: Stat) -> Self:
        weakened = self.losing(1, 5).depleted(stat_lost)
        return weakened.but(out=True, hp_left=None, exp_at_death=self.exp)

    def brought_back(self) -> Self:
        return self.but(out=False, conditions=(), credited=False, exp_at_death=0)

    @property
    def known_skills(self) -> list[Skill]:
        """Those of their attacks, and any others that they have experience in."""
        used = (each.skill for each in self.attacks)
        return list(dict.fromkeys([*used, *(each.skill for each in self.skills)]))

    def exp_in(self, skill: Skill) -> int:
        return next((each.exp for each in self.skills if each.skill == skill), 0)

    def level_with(self, attack: Attack) -> int:
        return LEVEL(self.exp_in(attack.skill)) if attack.is_spell else self.level

    @property
    def piety(self) -> int:
        """The highest d20 roll with which praying at their god's altar restores them."""
        praying = (LEVEL(each.exp) for each in self.skills if each.skill is Skill.PRAYING)
        return max(1, (self.stat(Stat.WISDOM) + next(praying, 0)) // 10)

    def trained(self, skill: Skill, exp: int) -> Self:
        totals = {each.skill: each.exp for each in self.skills} | {skill: exp}
        return self.but(skills=[Training(skill=name, exp=total) for name, total in totals.items()])

    def gaining(self, exp: int, skill: Skill) -> Self:
        trained = self.trained(skill, min(self.exp_in(skill) + exp, MOST_EXP))
        return trained.but(exp=min(self.exp + exp, MOST_EXP))

    def losing(self, part: int, whole: int) -> Self:
        """Removes the same share of the overall experience and of every skill's."""
        skills = [each.but(exp=each.exp - each.exp * part // whole) for each in self.skills]
        return self.but(exp=self.exp - self.exp * part // whole, skills=skills)

    def stat(self, stat: Stat) -> int:
        poison = self.condition(ConditionName.POISONED)
        return max(1, self.unpoisoned(stat) - (poison.weakening(stat) if poison else 0))

    @property
    def present_ac(self) -> int:
        return self.ac + self._drop(DEX_BONUS, Stat.DEXTERITY)

    @property
    def turning_bonus(self) -> int:
        return TURNING_BONUS(self.stat(Stat.WISDOM))

    def wc_of(self, attack: Attack) -> int:
        if attack.is_spell:
            return attack.wc
        aim = self._drop(DEX_BONUS, Stat.DEXTERITY) if attack.delivery is Delivery.MISSILE else 0
        return attack.wc + self._drop(HIT_BONUS, Stat.STRENGTH) + aim

    def dam_of(self, attack: Attack) -> int:
        if attack.is_spell:
            return attack.dam
        return max(1, attack.dam - self._drop(DAMAGE_BONUS, Stat.STRENGTH))

    def _drop(self, bonus: Ladder, stat: Stat) -> int:
        if not self.lost and not self.conditions:
            return 0
        return bonus(self.stats.of(stat)) - bonus(self.stat(stat))

    def carried(self) -> dict[str, str]:
        counters, lost = self.readings(), (stat.value for stat in self.lost)
        return {what: counters[what] for what in ("hp", "conditions", *lost, "level", "exp")}

    def tracked(self) -> Iterator[Tracked]:
        yield Fact("", "dead" if self.out else "in play")
        yield from super().tracked()
        yield Counter("exp", "exp", self.exp, noun="experience")
        yield Fact("level", str(self.level))
        totals = dict.fromkeys(Skill, 0) | {each.skill: each.exp for each in self.skills}
        for skill, exp in totals.items():
            yield Counter(skill.value, skill.value, exp, noun="experience", in_use=exp > 0)

    def with_counter(self, key: str, value: int) -> Self:
        if key == "exp":
            return self.but(exp=value)
        if key not in list(Skill):
            return super().with_counter(key, value)
        # The overall total moves with a skill's.
        total = max(0, self.exp + value - self.exp_in(Skill(key)))
        return self.trained(Skill(key), value).but(exp=total)

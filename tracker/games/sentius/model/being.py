"""Anyone who takes turns, as against a vehicle. Players and enemies follow the same rules."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from tracker.errors import RuleError
from tracker.games.sentius.model.creature import (
    MOST_PENALTY,
    ConditionName,
    Magazine,
    SentiusCreature,
    UsageDie,
)
from tracker.games.sentius.model.die_sizes import Size, size_for
from tracker.games.sentius.model.training import Rank, Skill
from tracker.games.sentius.model.weapons import Weapon, unarmed
from tracker.model.counter import Counter, Tracked
from tracker.model.creature import WhollyPublicInParty
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Value, require_distinct
from tracker.words import name_key

Bonus = Annotated[int, Field(ge=0, le=30)]


class Abilities(Value):
    agility: Secret[Bonus] = Field(default=2, title="Agility")
    endurance: Public[Bonus] = Field(default=2, title="Endurance")
    intuition: Secret[Bonus] = Field(default=2, title="Intuition")
    presence: Secret[Bonus] = Field(default=2, title="Presence")
    quickness: Secret[Bonus] = Field(default=2, title="Quickness")
    reasoning: Secret[Bonus] = Field(default=2, title="Reasoning")
    strength: Secret[Bonus] = Field(default=2, title="Strength")
    willpower: Public[Bonus] = Field(default=2, title="Willpower")


class Figures(Value):
    """Values that the GM has overridden. None uses the formula."""

    melee: Secret[int | None] = Field(default=None, ge=0, le=99, title="Melee")
    ranged: Secret[int | None] = Field(default=None, ge=0, le=99, title="Ranged")
    initiative: Secret[Rank | None] = Field(default=None, title="Initiative")
    pace: Secret[int | None] = Field(default=None, ge=0, le=999, title="Pace")
    pace_die: Secret[Size | None] = Field(default=None, title="Pace die")
    health: Public[Size | None] = Field(default=None, title="Health")
    cybernetic: Public[Size | None] = Field(default=None, title="Cybernetic")
    grit: Secret[Size | None] = Field(default=None, title="Grit")

    def check(self) -> None:
        if Size.ZERO in (self.pace_die, self.health, self.grit):
            raise ValueError("a Pace, Health or Grit die is at least a d1")


def shots_key(weapon: Weapon) -> str:
    return f"shots of {name_key(weapon.name)}"


class Being(SentiusCreature):
    cybernetic_parts: Public[int] = Field(default=0, ge=0, le=5, title="Cyber parts")
    companion: Secret[bool] = Field(
        default=False, title="Companion or creature", description="It has a smaller Grit die"
    )
    fearless: Secret[bool] = Field(default=False, title="Fearless")
    aquatic: Secret[bool] = Field(default=False, title="Aquatic")
    trauma_kit: Secret[bool] = Field(default=False, title="Trauma kit")
    abilities: Public[Abilities] = Field(default_factory=Abilities, title="Ability bonuses")
    figures: Public[Figures] = Field(default_factory=Figures, title="In place of the formulas")
    skills: Secret[tuple[Skill, ...]] = Field(default=(), max_length=200, title="Skills")
    weapons: WhollyPublicInParty[tuple[Weapon, ...]] = Field(
        default=(), max_length=50, title="Weapons"
    )

    def check(self) -> None:
        require_distinct((name_key(each.name) for each in self.skills), "skill")
        require_distinct((name_key(each.name) for each in self.weapons), "weapon")

    @property
    def down(self) -> bool:
        return self.wear.health is Size.ZERO

    @property
    def dead(self) -> bool:
        return self.down and not self.condition(ConditionName.DYING)

    @property
    def hurt(self) -> bool:
        return self.damaged(UsageDie.HEALTH) or self.wear.penalty > 0

    def defense_against(self, ranged: bool) -> int:
        given = self.figures.ranged if ranged else self.figures.melee
        reflex = self.abilities.quickness if ranged else self.abilities.agility
        return 6 + (reflex + self.abilities.intuition) // 2 if given is None else given

    @property
    def initiative(self) -> Rank:
        score = (self.abilities.quickness + self.abilities.intuition) // 2
        return self.figures.initiative or Rank.of_score(score)

    @property
    def pace(self) -> int:
        return 2 + self._fleetness if self.figures.pace is None else self.figures.pace

    @property
    def pace_die(self) -> Size:
        return self.figures.pace_die or size_for(self._fleetness)

    @property
    def _fleetness(self) -> int:
        return (self.abilities.agility + self.abilities.quickness) // 2

    @property
    def breath(self) -> int:
        return 2 + self.abilities.endurance

    def most(self, pool: UsageDie) -> Size:
        parts = self.cybernetic_parts
        match pool:
            case UsageDie.HEALTH:
                vigor = (self.abilities.endurance + self.abilities.willpower) // 2
                return self.figures.health or size_for(vigor - 2 * parts)
            case UsageDie.CYBERNETIC if self.figures.cybernetic is not None:
                return self.figures.cybernetic
            case UsageDie.CYBERNETIC:
                return Size.D2.moved(parts) if parts else Size.ZERO
            case UsageDie.ARMOR:
                return self.armor_die

    @property
    def exposed_pool(self) -> UsageDie:
        """The die that the next health check is made on."""
        return UsageDie.CYBERNETIC if self.left(UsageDie.CYBERNETIC) else UsageDie.HEALTH

    def skill(self, name: str) -> Skill:
        key = name_key(name)
        known = (each for each in self.skills if name_key(each.name) == key)
        return next(known, None) or Skill(name=name, rank=Rank.UNTRAINED)

    @property
    def arms(self) -> tuple[Weapon, ...]:
        """Its weapons, and its bare hands if it has nothing better up close."""
        armed = any(not each.ranged or each.name == unarmed().name for each in self.weapons)
        return self.weapons if armed else (*self.weapons, unarmed())

    def weapon(self, name: str) -> Weapon:
        for each in self.arms if name == unarmed().name else self.weapons:
            if each.name == name:
                return each
        raise RuleError(f"{self.name} no longer has {name}. Choose another weapon.")

    def shots_left(self, weapon: Weapon) -> int:
        left = (each.left for each in self.wear.magazines if each.weapon == weapon.name)
        return min(weapon.shots, next(left, weapon.shots))

    def with_shots(self, weapon: Weapon, left: int) -> Self:
        shots = ((w, left if w.name == weapon.name else self.shots_left(w)) for w in self.weapons)
        magazines = [Magazine(weapon=w.name, left=n) for w, n in shots if n < w.shots]
        return self.worn(magazines=magazines)

    def with_die(self, pool: UsageDie, size: Size) -> Self:
        changed = super().with_die(pool, size)
        if changed.down:
            return changed
        return changed.without_conditions(ConditionName.DYING, ConditionName.DISINTEGRATED)

    def submerged(self) -> Self:
        """Immersion puts a fire out."""
        doused = self.without_conditions(ConditionName.BURNING)
        if self.condition(ConditionName.SUBMERGED):
            return doused
        return doused.with_condition(ConditionName.SUBMERGED, None if self.aquatic else self.breath)

    def tracked(self) -> Iterator[Tracked]:
        yield from map(self.die_counter, (UsageDie.HEALTH, UsageDie.CYBERNETIC))
        yield Counter(
            "penalty", "Wound penalty", self.wear.penalty, MOST_PENALTY, noun="wound penalty"
        )
        yield from super().tracked()
        for each in self.weapons:
            if each.shots:
                left = self.shots_left(each)
                yield Counter(shots_key(each), f"{each.name} shots", left, each.shots, noun="shots")

    def with_counter(self, key: str, value: int) -> Self:
        for each in self.weapons:
            if key == shots_key(each):
                return self.with_shots(each, value)
        return self.worn(penalty=value) if key == "penalty" else super().with_counter(key, value)

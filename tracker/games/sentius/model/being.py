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
from tracker.games.sentius.model.powers import Channeling, PoolName, Power, PowerPool
from tracker.games.sentius.model.training import Rank, Skill
from tracker.games.sentius.model.weapons import MOST_SHOTS, Weapon, unarmed
from tracker.model.counter import Counter, Tracked
from tracker.model.creature import PublicInParty, WhollyPublicInParty
from tracker.model.secrecy import Public, Secret, WhollyPublic
from tracker.model.value import Value, require_distinct
from tracker.words import name_key

Bonus = Annotated[int, Field(ge=0, le=30)]


class Abilities(Value):
    agility: Public[Bonus] = Field(default=2, title="Agility")
    endurance: Public[Bonus] = Field(default=2, title="Endurance")
    intuition: Public[Bonus] = Field(default=2, title="Intuition")
    presence: Public[Bonus] = Field(default=2, title="Presence")
    quickness: Public[Bonus] = Field(default=2, title="Quickness")
    reasoning: Public[Bonus] = Field(default=2, title="Reasoning")
    strength: Secret[Bonus] = Field(default=2, title="Strength")
    willpower: Public[Bonus] = Field(default=2, title="Willpower")


class Figures(Value):
    """Values that the GM has overridden. None uses the formula."""

    melee: Secret[int | None] = Field(default=None, ge=0, le=99, title="Melee")
    ranged: Secret[int | None] = Field(default=None, ge=0, le=99, title="Ranged")
    initiative: Secret[Rank | None] = Field(default=None, title="Initiative")
    pace: Public[int | None] = Field(default=None, ge=0, le=999, title="Pace")
    pace_die: Secret[Size | None] = Field(default=None, title="Pace die")
    health: Public[Size | None] = Field(default=None, title="Health")
    cybernetic: Public[Size | None] = Field(default=None, title="Cybernetic")
    grit: Secret[Size | None] = Field(default=None, title="Grit")

    def check(self) -> None:
        if Size.ZERO in (self.pace_die, self.health, self.grit):
            raise ValueError("a Pace, Health or Grit die is at least a d1")


def shots_key(weapon: Weapon) -> str:
    return f"shots of {name_key(weapon.name)}"


def channel_key(power: Power) -> str:
    return f"channeling of {name_key(power.name)}"


class Being(SentiusCreature):
    cybernetic_parts: Public[int] = Field(default=0, ge=0, le=5, title="Cyber parts")
    augments: Secret[int] = Field(
        default=0,
        ge=0,
        le=20,
        title="Augments",
        description="Those that are not cyber parts. Both kinds are -1 each to powers",
    )
    companion: Secret[bool] = Field(
        default=False, title="Companion or creature", description="It has a smaller Grit die"
    )
    fearless: Secret[bool] = Field(default=False, title="Fearless")
    aquatic: PublicInParty[bool] = Field(default=False, title="Aquatic")
    trauma_kit: Secret[bool] = Field(default=False, title="Trauma kit")
    abilities: Public[Abilities] = Field(default_factory=Abilities, title="Ability bonuses")
    figures: Public[Figures] = Field(default_factory=Figures, title="In place of the formulas")
    skills: Secret[tuple[Skill, ...]] = Field(default=(), max_length=200, title="Skills")
    weapons: WhollyPublicInParty[tuple[Weapon, ...]] = Field(
        default=(), max_length=50, title="Weapons"
    )
    power_pools: WhollyPublicInParty[tuple[PowerPool, ...]] = Field(default=(), title="Pools")
    powers: WhollyPublic[tuple[Power, ...]] = Field(default=(), max_length=100, title="Powers")
    channeling: WhollyPublic[Channeling | None] = None

    def check(self) -> None:
        require_distinct((name_key(each.name) for each in self.skills), "skill")
        require_distinct((name_key(each.name) for each in self.weapons), "weapon")
        if self.powers or self.power_pools:
            require_distinct((name_key(each.name) for each in self.powers), "power")
            require_distinct((each.name.value for each in self.power_pools), "pool")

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

    def stride(self, underwater: bool) -> int:
        return self.pace // 2 if underwater and not self.aquatic else self.pace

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
        return self._most_of(PoolName(pool)) if self.powers or self.power_pools else Size.ZERO

    def _most_of(self, name: PoolName) -> Size:
        """A power brings its pool with it, even if that is not listed."""
        listed = next((each for each in self.power_pools if each.name is name), None)
        if not (listed or any(each.pool is name for each in self.powers)):
            return Size.ZERO
        partner = {
            PoolName.PSYCHIC: self.abilities.presence,
            PoolName.MANA: self.abilities.reasoning,
            PoolName.FAITH: self.abilities.intuition,
        }[name]
        return (listed and listed.most) or size_for((self.abilities.willpower + partner) // 2)

    @property
    def casting_pools(self) -> list[UsageDie]:
        return [each.die for each in PoolName if self.most(each.die)]

    def power(self, name: str) -> Power:
        for each in self.powers:
            if each.name == name:
                return each
        raise RuleError(f"{self.name} no longer has {name}. Choose another power.")

    def channeled(self, power: Power) -> int:
        """The actions that have gone into it. The last is always still to come."""
        held = self.channeling
        return min(held.actions, power.actions - 1) if held and held.power == power.name else 0

    @property
    def channeled_power(self) -> Power | None:
        return next(filter(self.channeled, self.powers), None)

    def with_channeled(self, power: Power, actions: int) -> Self:
        if not (actions or self.channeled(power)):
            return self
        return self.but(
            channeling=Channeling(power=power.name, actions=actions) if actions else None
        )

    def after_the_fight(self) -> Self:
        after = super().after_the_fight()
        return after.but(channeling=None) if after.channeling else after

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
        held = next(left, weapon.shots)
        return held if weapon.counted else min(weapon.shots, held)

    def with_shots(self, weapon: Weapon, left: int) -> Self:
        if left > MOST_SHOTS:
            raise RuleError(f"Nobody can carry more than {MOST_SHOTS:,} of one weapon.")
        shots = ((w, left if w.name == weapon.name else self.shots_left(w)) for w in self.weapons)
        magazines = [Magazine(weapon=w.name, left=n) for w, n in shots if n != w.shots]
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
            "penalty",
            "Wound penalty",
            self.wear.penalty,
            MOST_PENALTY,
            noun="wound penalty",
            harm_fills=True,
        )
        yield from super().tracked()
        for each in self.weapons:
            if each.shots:
                noun, most = ("count", None) if each.counted else ("shots", each.shots)
                left = self.shots_left(each)
                yield Counter(shots_key(each), f"{each.name} {noun}", left, most, noun=noun)
        yield from map(self.die_counter, self.casting_pools)
        yield from (self._channel_counter(each) for each in self.powers if each.actions > 1)

    def _channel_counter(self, power: Power) -> Counter:
        done, label = self.channeled(power), f"{power.name} channeled"
        return Counter(
            channel_key(power), label, done, power.actions - 1, noun="channeling", in_use=done > 0
        )

    def carried(self) -> dict[str, str]:
        passing = {self._channel_counter(each).label for each in self.powers}
        return {what: now for what, now in self.readings().items() if what not in passing}

    def with_counter(self, key: str, value: int) -> Self:
        for each in self.weapons:
            if key == shots_key(each):
                return self.with_shots(each, value)
        for power in self.powers:
            if key == channel_key(power):
                return self.with_channeled(power, value)
        return self.worn(penalty=value) if key == "penalty" else super().with_counter(key, value)

"""The stat blocks: enemies, allies and vehicles."""

from typing import Self

from pydantic import ConfigDict, Field

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import (
    OF_VEHICLES,
    ConditionName,
    SentiusCreature,
    Side,
    UsageDie,
    Wear,
)
from tracker.games.sentius.model.die_sizes import Size
from tracker.model.creature import StatBlock
from tracker.model.secrecy import Public, Secret


class SentiusStatBlock(SentiusCreature, StatBlock):
    ally: Public[bool] = Field(default=False, title="On the party's side")

    @property
    def side(self) -> Side:
        return Side.ALLY if self.ally else Side.ENEMY

    @property
    def harm(self) -> int:
        steps = sum(self.most(pool).rung - self.left(pool).rung for pool in UsageDie)
        dents = self.fresh().rating - self.rating + self.wear.penalty
        return 2 * (steps + dents) + bool(self.wear.magazines)

    @property
    def wounds(self) -> str:
        whole = self.fresh().readings()
        worn = self.but(conditions=()).carried().items()
        return ", ".join(f"{what} {now}" for what, now in worn if now != whole[what]) or "no wear"

    @property
    def defeated(self) -> bool:
        return self.down

    @property
    def keeps_wounds(self) -> bool:
        return not self.down

    def fresh(self) -> Self:
        return self.but(wear=Wear(), conditions=())

    def with_wounds_of(self, survivor: Self) -> Self:
        return self.but(wear=survivor.wear, conditions=survivor.conditions)


class Npc(SentiusStatBlock, Being):
    model_config = ConfigDict(title="Combatant")

    @property
    def summary(self) -> str:
        armor = f"armor {self.armor_rating}/{self.armor_die}" if self.armor_die else "no armor"
        pools = (f"{pool} {self.most(pool)}" for pool in (UsageDie.HEALTH, *self.casting_pools))
        return " · ".join([self.side.title(), *pools, armor])

    def fresh(self) -> Self:
        return super().fresh().but(channeling=None)


class Vehicle(SentiusStatBlock):
    armor_rating: Secret[int] = Field(default=3, ge=0, le=99, title="Armor Rating")
    armor_die: Public[Size] = Field(default=Size.D8, title="Armor die")
    defense: Secret[int] = Field(ge=0, le=99, title="Defense")
    handling: Secret[int] = Field(default=0, ge=-20, le=20, title="Handling")
    seats: Secret[int] = Field(default=4, ge=1, le=200, title="Seats")
    exposed: Secret[bool] = Field(default=False, title="Exposed crew")
    stabilizer: Secret[bool] = Field(default=False, title="Stabilizer")

    def check(self) -> None:
        if not self.armor_die:
            raise ValueError("a vehicle needs an armor die, since it is a wreck without one")

    @property
    def down(self) -> bool:
        return not self.left(UsageDie.ARMOR)

    @property
    def keeps_wounds(self) -> bool:
        """Even a wreck can be repaired."""
        return True

    @property
    def summary(self) -> str:
        return f"Vehicle · armor {self.armor_rating}/{self.armor_die} · handling {self.handling:+}"

    @property
    def possible_conditions(self) -> tuple[ConditionName, ...]:
        return OF_VEHICLES

    def defense_against(self, ranged: bool) -> int:
        return self.defense


Block = Npc | Vehicle

"""What is stored. A field with a title appears in the generated forms."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from tracker.model.campaign import Campaign
from tracker.model.condition import listed_conditions
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import Creature, StatBlock
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Value


class PebbleCreature(Creature):
    grit: Public[int] = Field(default=3, ge=1, le=99, title="Grit")
    guard: Secret[int] = Field(default=3, ge=0, le=5, title="Guard")
    lost: Public[int] = Field(default=0, ge=0)

    @property
    def left(self) -> int:
        return max(0, self.grit - self.lost)

    @property
    def dead(self) -> bool:
        return not self.left

    @property
    def summary(self) -> str:
        return f"Grit {self.grit} · guard {self.guard}"

    def tracked(self) -> Iterator[Tracked]:
        yield Counter("grit", "Grit", self.left, self.grit)
        yield Fact("conditions", listed_conditions(self.conditions))

    def with_counter(self, key: str, value: int) -> Self:
        return self.but(lost=self.grit - value)


class Beast(PebbleCreature, StatBlock):
    @property
    def harm(self) -> int:
        return self.lost

    @property
    def wounds(self) -> str:
        return f"{self.left} of {self.grit} grit"

    @property
    def defeated(self) -> bool:
        return self.dead

    @property
    def keeps_wounds(self) -> bool:
        return not self.dead

    def fresh(self) -> Self:
        return self.but(lost=0, conditions=())

    def with_wounds_of(self, survivor: Self) -> Self:
        return self.but(lost=survivor.lost)


class HouseRules(Value):
    sting: int = Field(default=1, ge=1, le=9, title="Grit that a hit takes")
    roll_for_foes: bool = Field(default=False, title="The app rolls for foes")


class PebbleCampaign(Campaign[PebbleCreature, Beast]):
    house_rules: Secret[HouseRules] = Field(default_factory=HouseRules)
    throws: Secret[int] = 0

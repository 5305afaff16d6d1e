"""A monster's stat block."""

from typing import Self

from pydantic import Field

from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.creature import Losses, OgreCreature
from tracker.model.creature import StatBlock
from tracker.model.secrecy import Secret


class Monster(StatBlock, OgreCreature):
    recurring: Secret[bool] = Field(default=False, title="Keeps its wounds between fights")

    @property
    def summary(self) -> str:
        return f"Level {self.level} · {self.maxima}"

    @property
    def harm(self) -> int:
        return sum(self.most(each) - self.left(each) for each in Attribute)

    @property
    def wounds(self) -> str:
        return self.figures_left

    @property
    def defeated(self) -> bool:
        return self.dead

    @property
    def keeps_wounds(self) -> bool:
        return self.recurring and not self.dead

    def fresh(self) -> Self:
        return self.but(lost=Losses(), conditions=())

    def with_wounds_of(self, survivor: Self) -> Self:
        return self.but(lost=survivor.lost, conditions=survivor.conditions)

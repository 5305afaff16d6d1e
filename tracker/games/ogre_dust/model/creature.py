"""What heroes and monsters have alike, which is nearly everything."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.attributes import MOST, Attribute
from tracker.games.ogre_dust.model.hooks import Hook
from tracker.model.condition import listed_conditions
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import Creature, PublicInParty
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Label, Value, require_distinct
from tracker.words import name_key

_SPILLS_TO = {Attribute.MEAT: Attribute.BONE, Attribute.SPIRIT: Attribute.RESOLVE}
_WEEK = 7


class Losses(Value):
    """Stored as points lost, so that editing a maximum cannot make it invalid."""

    meat: Public[int] = Field(default=0, ge=0)
    bone: Public[int] = Field(default=0, ge=0)
    spirit: Public[int] = Field(default=0, ge=0)
    resolve: Public[int] = Field(default=0, ge=0)
    days_mended: Secret[int] = Field(default=0, ge=0, lt=_WEEK)
    """Days rested towards the next point of Bone and of Resolve."""


class OgreCreature(Creature):
    level: PublicInParty[int] = Field(default=1, ge=1, le=99, title="Level")
    movement: PublicInParty[int] = Field(default=6, ge=0, le=99, title="Movement")
    meat: Public[int] = Field(default=30, ge=0, le=MOST, title="Meat")
    bone: Public[int] = Field(default=30, ge=1, le=MOST, title="Bone")
    spirit: PublicInParty[int] = Field(default=30, ge=0, le=MOST, title="Spirit")
    resolve: Public[int] = Field(default=30, ge=1, le=MOST, title="Resolve")
    protection: Secret[int] = Field(default=0, ge=-99, le=99, title="Protection")
    protection_dice: Secret[bool] = Field(default=False, title="Protection is dice")
    strike: Secret[int] = Field(default=0, ge=-99, le=99, title="Strike bonus")
    strike_flat: Secret[bool] = Field(default=False, title="Strike bonus is flat")
    fearless: Secret[bool] = Field(default=False, title="Never loses Spirit")
    mindless: Secret[bool] = Field(
        default=False,
        title="Mindless, as a zombie",
        description="It attacks an adjacent creature of any side, or nears the closest enemy.",
    )
    attacks: Secret[tuple[Attack, ...]] = Field(default=(), title="Attacks")
    hooks: Secret[tuple[Hook, ...]] = Field(default=(), title="Powers and hooks")
    class_name: Secret[Label] = ""
    lost: Public[Losses] = Field(default_factory=Losses)

    def check(self) -> None:
        names = [each.name for each in self.attacks] + [each.name for each in self.hooks]
        require_distinct(names, "attack or hook")

    def most(self, attribute: Attribute) -> int:
        maximum: int = getattr(self, attribute)
        return maximum

    def left(self, attribute: Attribute) -> int:
        points: int = self.most(attribute) - getattr(self.lost, attribute)
        return points if attribute is Attribute.RESOLVE else max(0, points)

    def dice(self, attribute: Attribute) -> int:
        return max(1, self.most(attribute) // 10)

    def grade(self, status: str) -> int:
        held = self.condition(status)
        return (held.count or 1) if held else 0

    @property
    def dead(self) -> bool:
        return self.lost.bone >= self.bone

    @property
    def dying(self) -> bool:
        return self.lost.meat >= self.meat and not self.dead

    @property
    def broken(self) -> bool:
        return self.lost.resolve >= self.resolve

    @property
    def state(self) -> str:
        if self.dead:
            return "Dead"
        if self.dying:
            return "Last legs, broken" if self.broken else "Last legs"
        return "Broken" if self.broken else ""

    @property
    def life(self) -> int:
        """The damage that it would take to kill it."""
        return max(0, self.meat - self.lost.meat) + max(0, self.bone - self.lost.bone)

    def tracked(self) -> Iterator[Tracked]:
        for each in Attribute:
            least = -MOST if each is Attribute.RESOLVE else 0
            yield Counter(each.value, each.label, self.left(each), self.most(each), least)
        yield Fact("Statuses", listed_conditions(self.conditions))
        yield Fact("Level", str(self.level))

    def with_counter(self, key: str, value: int) -> Self:
        return self.at(Attribute(key), value)

    def at(self, attribute: Attribute, points: int) -> Self:
        lost = self.lost.but(**{attribute.value: self.most(attribute) - points})
        return self.but(lost=lost)

    def hurt(self, attribute: Attribute, amount: int, frail_when_broken: bool = True) -> Self:
        if not amount or (attribute is Attribute.SPIRIT and self.fearless):
            return self
        if attribute is Attribute.MEAT and self.broken and frail_when_broken:
            attribute = Attribute.BONE
        held = self.left(attribute)
        taken = amount if attribute is Attribute.RESOLVE else min(amount, held)
        after = self.at(attribute, held - taken)
        deeper = _SPILLS_TO.get(attribute)
        return after.hurt(deeper, amount - taken) if deeper and amount > taken else after

    def healed(self, attribute: Attribute, amount: int) -> Self:
        return self.at(attribute, min(self.most(attribute), self.left(attribute) + amount))

    def graded(self, status: str, grade: int) -> Self:
        if grade <= 0:
            return self.without_conditions(status)
        return self.with_condition(status, min(grade, MOST))

    def rested(self, days: int) -> Self:
        if self.dead:
            return self
        weeks, over = divmod(self.lost.days_mended + days, _WEEK)
        bone, resolve = max(0, self.lost.bone - weeks), max(0, self.lost.resolve - weeks)
        lost = Losses(bone=bone, resolve=resolve, days_mended=over if bone or resolve else 0)
        return self.but(lost=lost, conditions=())

    def knows(self, hook: Hook) -> bool:
        return any(name_key(each.name) == name_key(hook.name) for each in self.hooks)

    @property
    def maxima(self) -> str:
        return ", ".join(f"{self.most(each)}{each.letter}" for each in Attribute)

    @property
    def figures_left(self) -> str:
        return ", ".join(f"{self.left(each)}{each.letter}" for each in Attribute)

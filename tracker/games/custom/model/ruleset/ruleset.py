"""A whole ruleset, with its path of harm, triggers, turn order and sample."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator, Field

from tracker.games.custom.model.ruleset.effects import Effect, Offer, flattened
from tracker.games.custom.model.ruleset.part import Key, Owned, Owner, Part, Place, Sum, with_keys
from tracker.games.custom.model.ruleset.rolls import RollRule
from tracker.games.custom.model.ruleset.sheet import (
    ConditionRule,
    CounterRule,
    Ends,
    FieldRule,
    SlotRule,
)
from tracker.model.encounter import Count
from tracker.model.value import Label, Name, Text
from tracker.words import name_key

_MOST_OF_A_KIND = 200

T = TypeVar("T")
OwnedT = TypeVar("OwnedT", bound=Owned)
Tables = Annotated[dict[Key, T], BeforeValidator(with_keys), Field(max_length=_MOST_OF_A_KIND)]


class Adjustment(Owned):
    when: Sum | None = None
    amount: Sum
    note: Label = ""


class HarmRule(Part):
    tags: tuple[Key, ...] = ()
    """The kinds of harm, such as fire."""
    adjust: tuple[Adjustment, ...] = Field(default=(), max_length=_MOST_OF_A_KIND)
    path: tuple[Key, ...] = Field(default=(), max_length=10)
    only: dict[Key, Sum] = Field(default_factory=dict)
    """A test for any step of the path that does not take every kind of harm."""
    chosen: bool = False
    """The player chooses among the slots, and the counters take the rest."""


class Moment(StrEnum):
    EMPTY = "empty"
    FULL = "full"
    CHANGE = "change"
    HARM = "harm"
    SPILL = "spill"
    TURN = "turn"
    ROUND = "round"
    SCENE = "scene"
    SCENE_END = "scene end"
    EVENING = "evening"
    REST = "rest"


class Trigger(Owned):
    on: Moment
    counter: Key | None = None
    when: Sum | None = None
    effects: tuple[Effect, ...]

    def check(self) -> None:
        if (self.on in (Moment.EMPTY, Moment.FULL, Moment.CHANGE)) != bool(self.counter):
            raise ValueError('a counter goes with "empty", "full" and "change", and only those')


class Order(StrEnum):
    NONE = "none"
    ROLLED_ONCE = "rolled once"
    ROLLED_EACH_ROUND = "rolled each round"
    SIDES = "sides"
    NOMINATED = "nominated"

    @property
    def is_rolled(self) -> bool:
        return self in (Order.ROLLED_ONCE, Order.ROLLED_EACH_ROUND)


class TurnRule(Part):
    order: Order = Order.NONE
    roll: Sum | None = None
    first: Literal["characters", "adversaries"] = "characters"

    def check(self) -> None:
        if self.order.is_rolled and not self.roll:
            raise ValueError('a rolled order needs its roll, such as roll = "d20"')


class Sample(Part):
    name: Name = "A first evening"
    fight: Name = "A first fight"
    foes: dict[Name, Count] = Field(default_factory=dict)
    creatures: Text = ""
    """Stat blocks, as labelled lines."""
    scenes: Text = ""
    """Markdown, in which each second-level heading is a scene."""
    people: dict[Name, Label] = Field(default_factory=dict, max_length=_MOST_OF_A_KIND)
    """What the players are told of each."""


class Ruleset(Part):
    name: Name
    credit: Text = ""
    notes: Text = ""
    """Markdown, for the rules reference."""
    fields: Tables[FieldRule] = Field(default_factory=dict)
    counters: Tables[CounterRule] = Field(default_factory=dict)
    slots: Tables[SlotRule] = Field(default_factory=dict)
    conditions: Tables[ConditionRule] = Field(default_factory=dict)
    rolls: Tables[RollRule] = Field(default_factory=dict)
    harm: HarmRule = Field(default_factory=HarmRule)
    triggers: tuple[Trigger, ...] = Field(default=(), max_length=_MOST_OF_A_KIND)
    turns: TurnRule = Field(default_factory=TurnRule)
    sample: Sample = Field(default_factory=Sample)

    @cached_property
    def pools(self) -> list[CounterRule]:
        return [each for each in self.counters.values() if each.owner.is_pool]

    @cached_property
    def offers(self) -> dict[str, Offer]:
        return {each.offer: each for _, each in self.effects() if isinstance(each, Offer)}

    @property
    def has_rests(self) -> bool:
        return self._acts_on(Moment.REST, Ends.REST)

    @property
    def has_scenes(self) -> bool:
        return self._acts_on(Moment.SCENE, Moment.SCENE_END, Ends.SCENE)

    def _acts_on(self, *moments: Moment | Ends) -> bool:
        used = {*(each.on for each in self.triggers), *(c.ends for c in self.conditions.values())}
        return not used.isdisjoint(moments)

    def effects(self) -> Iterator[tuple[Place, Effect]]:
        for key, roll in self.rolls.items():
            for index, outcome in enumerate(roll.outcomes):
                yield from flattened(outcome.effects, ("rolls", key, "outcomes", index))
        for index, trigger in enumerate(self.triggers):
            yield from flattened(trigger.effects, ("triggers", index))

    def condition(self, name: str) -> ConditionRule | None:
        """A creature holds a condition by its label, and may hold one that has no rule."""
        return self._conditions_by_label.get(name_key(name))

    @cached_property
    def _conditions_by_label(self) -> dict[str, ConditionRule]:
        return {name_key(each.label): each for each in self.conditions.values()}


def of_side(parts: dict[str, OwnedT], side: Owner) -> list[OwnedT]:
    return [each for each in parts.values() if each.owner.covers(side)]

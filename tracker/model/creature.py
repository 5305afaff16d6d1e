"""What the shared code needs to know of any game's characters and adversaries."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar

from pydantic import Field, JsonValue

from tracker.model.condition import Condition, ConditionT
from tracker.model.counter import Counter, Tracked, counters_in, readings_of
from tracker.model.picture import Portrait
from tracker.model.secrecy import Public, Secret, SecretIfMasked, SecretWhen
from tracker.model.value import Id, Label, Name, Text, Value
from tracker.words import name_key

T = TypeVar("T")
_UNDESCRIBED: dict[str, Any] = {"id": True, "portrait": True, "conditions": {"__all__": {"secret"}}}

PublicInParty = Annotated[T, SecretWhen(lambda creature: isinstance(creature, StatBlock))]
"""Public on a character, and secret on a stat block."""
WhollyPublicInParty = Annotated[
    T, SecretWhen(lambda creature: isinstance(creature, StatBlock), whole=True)
]


class _HasConditions(Protocol[ConditionT]):
    """Lets `Creature.condition` give each game its own kind of condition."""

    @property
    def conditions(self) -> tuple[ConditionT, ...]: ...


class Creature(Value):
    id: Public[Id] = 0
    """0 until it joins a campaign."""
    name: Public[Name] = Field(title="Name")
    notes: Secret[Text] = Field(default="", title="Notes")
    conditions: Public[tuple[Condition, ...]] = ()
    portrait: SecretIfMasked[Portrait | None] = None

    named_in_headlines: ClassVar[bool] = False
    """Whether the receipt for setting one of its counters names it in the headline."""

    @abstractmethod
    def tracked(self) -> Iterable[Tracked]:
        """The counters and facts whose changes a receipt reports, in that order."""

    @abstractmethod
    def with_counter(self, key: str, value: int) -> Self:
        """Sets a counter. The caller has checked that the key exists and the value is in range."""

    def counters(self) -> dict[str, Counter]:
        return counters_in(self.tracked())

    def readings(self) -> dict[str, str]:
        return readings_of(self.tracked())

    def condition(self: _HasConditions[ConditionT], name: str) -> ConditionT | None:
        for each in self.conditions:
            if name_key(each.name) == name_key(name):
                return each
        return None

    def with_condition(self, name: str, count: int | None = None, **details: object) -> Self:
        """Adds or updates a condition. An existing one keeps its place, spelling and details."""
        held = self.condition(name)
        # As plain fields, so that it becomes the game's own kind of condition.
        new = {"name": str(name), **dict(held or ()), "count": count, **details}
        every: list[Any] = [new if each is held else each for each in self.conditions]
        return self.but(conditions=every if held else [*every, new])

    def without_conditions(self, *names: str) -> Self:
        gone = [held for name in names if (held := self.condition(name))]
        return self.but(conditions=[e for e in self.conditions if e not in gone]) if gone else self

    @property
    def masked(self) -> bool:
        """Whether the players know it under another name."""
        return False

    @property
    def dead(self) -> bool:
        """Whether the rules have killed it. An adversary may be `defeated` and alive."""
        return False

    def is_worse_than(self, earlier: Self) -> bool:
        """Whether the players can see that it has come to harm since then."""
        was = earlier.counters()
        if any(each.is_worse_than(was.get(key, each)) for key, each in self.counters().items()):
            return True
        return any(not each.secret and not earlier.condition(each.name) for each in self.conditions)

    def carried(self) -> dict[str, str]:
        """The readings that the story records when a fight ends."""
        return self.readings()

    def described(self) -> dict[str, JsonValue]:
        """Its fields as JSON: the default output of `dreadsheet read`."""
        kind = "adversary" if isinstance(self, StatBlock) else "character"
        return {"kind": kind, **self.model_dump(mode="json", exclude=_UNDESCRIBED)}

    def in_place_of(self, ours: Self) -> Self:
        """This imported creature, with what files do not hold taken from the campaign's version."""
        return self.but(id=ours.id, portrait=ours.portrait or self.portrait)

    def renamings(self) -> Iterator[Self]:
        """Copies under other names, for a game in which different creatures can share a name."""
        return iter(())

    def is_revision_of(self, ours: Self) -> bool:
        """Whether this is an edit of the campaign's creature of that name, and not another one."""
        return True


class StatBlock(Creature):
    """An adversary's statistics. Unhurt in the library; each combatant's copy tracks its wounds."""

    public_name: Public[Label] = Field(default="", title="Public name")
    """What the players know it as, while its true name is a secret."""
    description: Secret[Text] = Field(default="", title="Description")
    tags: Secret[tuple[Name, ...]] = ()

    @property
    def masked(self) -> bool:
        return bool(self.public_name)

    def in_place_of(self, ours: Self) -> Self:
        return super().in_place_of(ours).but(tags=self.tags or ours.tags)

    def on_arrival(self) -> Self:
        """As it joins the table. A game extends this to give it a condition, say."""
        return self

    @property
    @abstractmethod
    def summary(self) -> str:
        """A few words that distinguish it in a list."""

    @property
    @abstractmethod
    def harm(self) -> int:
        """How hurt it is, from 0 up. Only the order matters."""

    @property
    @abstractmethod
    def wounds(self) -> str:
        """How hurt it is, in the game's words."""

    @property
    @abstractmethod
    def defeated(self) -> bool: ...

    @property
    @abstractmethod
    def keeps_wounds(self) -> bool:
        """Whether a survivor comes back as hurt as it left."""

    @abstractmethod
    def fresh(self) -> Self: ...

    @abstractmethod
    def with_wounds_of(self, survivor: Self) -> Self: ...

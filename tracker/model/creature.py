"""What the shared code needs to know of any game's characters and adversaries."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, Self, TypeVar

from pydantic import Field, JsonValue

from tracker.model.secrecy import Public, Secret, SecretWhen
from tracker.model.value import Id, Label, Name, Text, Value

T = TypeVar("T")

PublicInParty = Annotated[T, SecretWhen(lambda creature: isinstance(creature, StatBlock))]
"""Public on a character, and secret on a stat block."""


class Creature(Value):
    id: Public[Id] = 0
    """0 until it joins a campaign."""
    name: Public[Name] = Field(title="Name")
    notes: Secret[Text] = Field(default="", title="Notes")

    @abstractmethod
    def counters(self) -> dict[str, str]:
        """Each value that a receipt should report when it changes, by its name."""

    @property
    def dead(self) -> bool:
        """Whether the rules have killed it. An adversary may be `defeated` and alive."""
        return False

    def carried(self) -> dict[str, str]:
        """Those of its counters that are worth recalling once a fight is over."""
        return self.counters()

    def described(self) -> dict[str, JsonValue]:
        """All of it, for a game that has nothing else for `dreadsheet read` to print."""
        kind = "adversary" if isinstance(self, StatBlock) else "character"
        return {"kind": kind, **self.model_dump(mode="json", exclude={"id"})}

    def in_place_of(self, ours: Self) -> Self:
        """What was read from a file, with all that ours has and a file does not hold."""
        return self.but(id=ours.id)

    def renamings(self) -> Iterator[Self]:
        """Itself under other names, for a game in which different creatures can share one."""
        return iter(())

    def is_revision_of(self, ours: Self) -> bool:
        """Whether a namesake that differs is this same creature, changed."""
        return True


class StatBlock(Creature):
    """A stat block: fresh in the library, and bearing wounds as a copy on the table."""

    public_name: Public[Label] = Field(default="", title="Public name")
    """What the players know it as, while its true name is a secret."""
    description: Secret[Text] = Field(default="", title="Description")
    tags: Secret[tuple[Name, ...]] = ()

    def in_place_of(self, ours: Self) -> Self:
        return super().in_place_of(ours).but(tags=self.tags or ours.tags)

    @property
    @abstractmethod
    def summary(self) -> str:
        """A few words that tell it from others in a list."""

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

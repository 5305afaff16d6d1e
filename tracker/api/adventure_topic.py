"""What a game tells the shared code if its groups keep an adventure folder. It need not."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, Self

from msgspec import Struct

from tracker.formats.source_file import Edit, SourceFile
from tracker.formats.typography import normalize_text
from tracker.model.campaign import CampaignT
from tracker.words import name_key


def as_read(text: str) -> str:
    """Text as it would come back from a file, so that typography is never a difference."""
    return " ".join(normalize_text(text).split())


class Aspect(Struct, frozen=True):
    """Values that are only ever settled together. The first one names it."""

    keys: tuple[str, ...]
    written: bool = True
    """If not, it is the group's own wording: it can be pulled in, and is never written back."""

    def of(self, values: Mapping[str, str | None]) -> tuple[str | None, ...]:
        return tuple(values.get(key, "") for key in self.keys)


class AdventureTopic(ABC, Generic[CampaignT]):
    """A creature or a pool, as the campaign has it or as a file does."""

    name: str
    id: int = 0
    """In the campaign, where it outlasts a change of name."""
    is_summary = False
    """Whether it gives way to a namesake in another file."""
    shared_file = ""
    """The file that a new one is appended to, if it does not get its own."""
    worth_adding = True
    """To a folder that is in use. An empty one gets everything."""

    @cached_property
    def key(self) -> str:
        return f"{type(self).__name__}: {name_key(as_read(self.name))}"

    @cached_property
    def values(self) -> dict[str, str]:
        """In words fit to show. A value that is not there counts as empty."""
        return {as_read(key): as_read(value) for key, value in self.stated()}

    def fitted_to(self, theirs: Self) -> Self:
        """Ours, as nearly as the file's block can say it."""
        return self

    @abstractmethod
    def stated(self) -> Iterable[tuple[str, str]]: ...

    @abstractmethod
    def aspects(self, theirs: Self) -> Iterable[Aspect]:
        """Between them they hold every value of both sides."""

    @abstractmethod
    def edits(self, theirs: Self, aspect: Aspect, source_file: SourceFile) -> Iterable[Edit]:
        """What makes the file say ours, or `Unwritable`."""

    @abstractmethod
    def pulling(self, theirs: Self, aspect: Aspect, campaign: CampaignT) -> CampaignT:
        """The campaign, saying what the file does."""

    @abstractmethod
    def joining(self, campaign: CampaignT) -> CampaignT:
        """The campaign with this, which only a file had."""

    @abstractmethod
    def text(self) -> str:
        """For a folder that does not have it yet."""

    @abstractmethod
    def own_file(self, stem: str) -> str:
        """Where in the folder that text goes, given a stem that is safe to use."""


AnyTopic = AdventureTopic[Any]

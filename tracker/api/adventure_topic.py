"""A creature or pool that is compared and synced with an adventure folder. Optional for games."""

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
    """Values that are always compared and updated together. The first key is its name."""

    keys: tuple[str, ...]
    written: bool = True
    """False for the group's own wording, which can be pulled in but is never written back."""

    def of(self, values: Mapping[str, str | None]) -> tuple[str | None, ...]:
        return tuple(values.get(key, "") for key in self.keys)


class AdventureTopic(ABC, Generic[CampaignT]):
    """A creature or a pool, as the campaign has it or as a file does."""

    name: str
    id: int = 0
    """Its id in the campaign, which survives a rename."""
    is_summary = False
    """Whether a topic of the same name in another file takes precedence."""
    shared_file = ""
    """The file that a new one is appended to, if it does not get its own."""
    worth_adding = True
    """Whether to add it to a folder that is in use. An empty folder gets everything."""

    @cached_property
    def key(self) -> str:
        return f"{type(self).__name__}: {name_key(as_read(self.name))}"

    @cached_property
    def values(self) -> dict[str, str]:
        """Its values as display text. A missing value counts as empty."""
        return {as_read(key): as_read(value) for key, value in self.stated()}

    def fitted_to(self, theirs: Self) -> Self:
        """The campaign's version, as nearly as the file's stat block can express it."""
        return self

    @abstractmethod
    def stated(self) -> Iterable[tuple[str, str]]: ...

    @abstractmethod
    def aspects(self, theirs: Self) -> Iterable[Aspect]:
        """The aspects to compare. Together they cover every value of both versions."""

    @abstractmethod
    def edits(self, theirs: Self, aspect: Aspect, source_file: SourceFile) -> Iterable[Edit]:
        """The edits that write the campaign's values into the file. May raise `Unwritable`."""

    @abstractmethod
    def pulling(self, theirs: Self, aspect: Aspect, campaign: CampaignT) -> CampaignT:
        """The campaign with the file's values for that aspect."""

    @abstractmethod
    def joining(self, campaign: CampaignT) -> CampaignT:
        """The campaign with this topic added from a file."""

    @abstractmethod
    def text(self) -> str:
        """The text to write to a folder that does not have this topic yet."""

    @abstractmethod
    def own_file(self, stem: str) -> str:
        """Where in the folder that text goes, given a stem that is safe to use."""


AnyTopic = AdventureTopic[Any]

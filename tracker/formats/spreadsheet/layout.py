"""What a game supplies so that its library can be a spreadsheet."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from tracker.formats.field_spec import FieldSpec
from tracker.model.creature import StatBlock

Warn: TypeAlias = Callable[[str], None]


class Wording(Struct, frozen=True):
    """How a cell says what is more than a number, a text, a choice or a list of those."""

    read: Callable[[str, Warn], Any]
    """Raises `ValueError` if the text says no such thing."""
    write: Callable[[Any], str]


class Column(Struct, frozen=True):
    spec: FieldSpec
    """Its title is the header, and its kinds say how a cell is read."""
    aliases: tuple[str, ...] = ()
    """Other headers that mean it, besides the usual synonyms of its title and key."""
    required: bool = False
    """A row without it is skipped."""
    expected: bool = False
    """A row without it takes the default, with a warning."""
    rare: bool = False
    """Exported only if some stat block departs from the default."""
    wording: Wording | None = None

    @property
    def key(self) -> str:
        return self.spec.key

    @property
    def title(self) -> str:
        return self.spec.title or self.spec.key.replace("_", " ").capitalize()


class Layout(ABC):
    columns: Sequence[Column]
    """One has the key `name`. What no column takes is added to the stat block's notes."""

    @abstractmethod
    def stat_block(self, values: dict[str, Any], warn: Warn) -> StatBlock:
        """From the cells that were filled in, by key. Raises `ValueError` to skip the row."""

    @abstractmethod
    def values_of(self, block: Any) -> Mapping[str, Any]:
        """What to export, by key. A column that is left out stays empty."""

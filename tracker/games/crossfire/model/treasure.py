"""A monster's treasure lists, which are rolled for loot when it dies."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field, field_serializer

from tracker.games.crossfire.model.item import MOST_ITEMS, Item
from tracker.model.value import Label, Name, Value

CERTAIN = 100
DEEPEST = 50
"""A list that lies inside more lists than this yields nothing."""


class TreasureEntry(Value):
    """It yields an item, a list or nothing. A branch is a list too, with a name of our making."""

    item: Item | None = None
    up_to: int = Field(default=1, ge=1, le=MOST_ITEMS)
    """The size of the die that the item's count is multiplied by."""
    list: Label = ""
    chance: int = Field(default=CERTAIN, ge=0, le=1_000_000)
    """A percentage, or a weight in a list that yields one entry."""
    yes: Label = ""
    no: Label = ""

    @property
    def matters(self) -> bool:
        """Whether its success or failure can change the loot."""
        return bool(self.item or self.list or self.yes or self.no)


class TreasureList(Value):
    name: Name
    one_of: bool = False
    """It yields one entry, by weight. Otherwise each entry is tried."""
    entries: tuple[TreasureEntry, ...] = ()

    @field_serializer("entries")
    def _without_defaults(self, entries: tuple[TreasureEntry, ...]) -> list[dict[str, Any]]:
        """The game's monsters have thousands of entries between them, most of them plain."""
        return [each.model_dump(mode="json", exclude_defaults=True) for each in entries]


def possible_loot(lists: Iterable[TreasureList]) -> list[str]:
    """The name of each item that the lists hold, once."""
    entries = (entry for each in lists for entry in each.entries)
    return list(dict.fromkeys(each.item.name for each in entries if each.item and each.chance))

"""A monster's treasure as the editor shows it, since the game's lists can run to hundreds."""

from collections.abc import Container, Sequence
from itertools import count
from typing import Self

from pydantic import Field

from tracker.errors import RuleError
from tracker.games.crossfire.model.item import MOST_ITEMS, Item
from tracker.games.crossfire.model.treasure import (
    CERTAIN,
    TreasureEntry,
    TreasureList,
    possible_loot,
)
from tracker.model.value import Name, Text, Value
from tracker.words import name_key, shortened

Treasure = tuple[TreasureList, ...]
_MOST_ROWS = 40
_MOST_NAMES = 400
"""Any further items are not shown, and stay as they are."""


class Drop(Value):
    """An item that is rolled for by itself."""

    model_config = Value.model_config | {"title": "Loot"}

    name: Name = Field(title="Drops")
    chance: int = Field(default=CERTAIN, ge=1, le=CERTAIN, title="Chance in %")
    up_to: int = Field(
        default=1, ge=1, le=MOST_ITEMS, title="Up to", description="A die of this size counts them."
    )
    item: Item | None = None
    """What it was before the edit, whose other fields are kept."""

    @property
    def entry(self) -> TreasureEntry:
        item = self.item.but(name=self.name) if self.item else Item(name=self.name)
        return TreasureEntry(item=item, chance=self.chance, up_to=self.up_to)


class LootPlan(Value):
    drops: tuple[Drop, ...] = Field(default=(), title="Loot, rolled at its death")
    listed: Text = Field(
        default="",
        title="Loot from its treasure lists (delete a line to leave it out)",
        description="The game's lists decide how likely each is.",
    )

    @classmethod
    def of(cls, treasure: Treasure) -> Self:
        drops, rest = _split(treasure)
        return cls(drops=drops, listed="\n".join(possible_loot(rest)[:_MOST_NAMES]))

    def applied_to(self, treasure: Treasure) -> Treasure:
        if self == (opened := self.of(treasure)):
            return treasure
        shown, kept = opened._names, self._names
        if stray := next((name for key, name in kept.items() if key not in shown), None):
            raise RuleError(f'Its lists have no "{shortened(stray)}". Use "Add loot" for that.')
        rest = tuple(_without(each, shown.keys() - kept) for each in _split(treasure)[1])
        first, *others = _open_ended(rest if possible_loot(rest) else ())
        entries = (*first.entries, *(each.entry for each in self.drops))
        return (first.but(entries=entries), *others) if entries else ()

    @property
    def _names(self) -> dict[str, str]:
        lines = filter(None, map(str.strip, self.listed.splitlines()))
        return {name_key(each): each for each in lines}


def _split(treasure: Treasure) -> tuple[tuple[Drop, ...], Treasure]:
    """The first list's plain items, and the lists without them."""
    if not treasure or (first := treasure[0]).one_of:
        return (), treasure
    drops: list[Drop] = []
    entries = []
    for each in first.entries:
        plain = each.chance and not (each.yes or each.no)
        if (item := each.item) and plain and len(drops) < _MOST_ROWS:
            chance = min(each.chance, CERTAIN)
            drops.append(Drop(name=item.name, chance=chance, up_to=each.up_to, item=item))
        else:
            entries.append(each)
    return tuple(drops), (first.but(entries=entries), *treasure[1:])


def _open_ended(treasure: Treasure) -> Sequence[TreasureList]:
    """With a first list that tries every entry, so that more can join it."""
    if treasure and not treasure[0].one_of:
        return treasure
    taken = {each.name for each in treasure}
    name = next(name for number in count(1) if (name := f"loot {number}") not in taken)
    entries = tuple(TreasureEntry(list=each.name) for each in treasure[:1])
    return TreasureList(name=name, entries=entries), *treasure


def _without(held: TreasureList, names: Container[str]) -> TreasureList:
    """An entry that loses its item stays, so that the others become no likelier."""
    entries = (
        each.but(item=None) if each.item and name_key(each.item.name) in names else each
        for each in held.entries
    )
    return held.but(entries=tuple(entries))

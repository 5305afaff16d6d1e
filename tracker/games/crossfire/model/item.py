"""What is carried, worn or left lying on the floor."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Self

from pydantic import Field

from tracker.model.value import Name, Value
from tracker.words import name_key

POTION_OF_LIFE = "Potion of life"
MOST_ITEMS = 1_000_000
_MOST_CORRODED = -5


class ItemKind(StrEnum):
    OTHER = auto()
    ARMOUR = auto()
    WEAPON = auto()
    RING = auto()
    AMULET = auto()
    GIRDLE = auto()
    WAND = auto()
    ROD = auto()


class Item(Value):
    name: Name = Field(title="Item", description="Name a weapon after the attack that uses it.")
    kind: ItemKind = Field(default=ItemKind.OTHER, title="Kind of item")
    count: int = Field(default=1, ge=1, le=MOST_ITEMS, title="How many")
    enchantment: int = Field(default=0, ge=-127, le=127, title="Enchantment")
    acid_resistance: int = Field(default=0, ge=-100, le=100, title="Resists acid")
    worn: bool = Field(default=False, title="Worn")
    iron: bool = Field(default=False, title="Iron")
    no_drop: bool = Field(default=False, title="No drop", description="A dead monster keeps it.")

    def __str__(self) -> str:
        name = f"{self.name} {self.enchantment:+}" if self.enchantment else self.name
        return f"{name} ×{self.count:,}" if self.count > 1 else name

    @property
    def single(self) -> Self:
        return self if self.count == 1 else self.but(count=1)

    @property
    def is_wielded(self) -> bool:
        return self.worn and self.kind is ItemKind.WEAPON

    @property
    def corrodible(self) -> bool:
        exposed = self.kind in (ItemKind.OTHER, ItemKind.ARMOUR, ItemKind.WEAPON)
        proof = self.acid_resistance >= 10 or self.enchantment <= _MOST_CORRODED
        return self.worn and self.iron and exposed and not proof

    @property
    def is_potion_of_life(self) -> bool:
        return self.is_called(POTION_OF_LIFE)

    def is_called(self, name: str) -> bool:
        return name_key(self.name) == name_key(name)

    def resembles(self, name: str) -> bool:
        """Whether either name contains the other, as with a longbow and "Bow"."""
        own, other = name_key(self.name), name_key(name)
        return own in other or other in own


def heaped(items: Iterable[Item]) -> list[Item]:
    """Like items as one heap each, in the order first met."""
    counts = Counter[Item]()
    for each in items:
        counts[each.single] += each.count
    return [each.but(count=min(count, MOST_ITEMS)) for each, count in counts.items()]

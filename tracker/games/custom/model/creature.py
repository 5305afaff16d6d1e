"""A creature of any ruleset. It holds its own labels and bounds, which `fitting` keeps true."""

from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import Field

from tracker.games.custom.model.attack import Attack
from tracker.games.custom.model.ruleset.part import Figure, Owner
from tracker.model.condition import listed_conditions
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import Creature, PublicInParty
from tracker.model.secrecy import Public, Secret, SecretIfFlagged
from tracker.model.value import Label, Name, Text, Value, require_distinct
from tracker.words import name_key

DEAD = "dead"
"""The one defeat that the recap tells as a death."""
_MOST_MARKS = 12

Held = Figure | Text | tuple[Name, ...]


class Entry(Value):
    """The value of one field: a number, a text, a choice or some tags."""

    key: Public[Name]
    value: SecretIfFlagged[Held]
    secret: Public[bool] = True


class Meter(Value):
    """The state of one counter."""

    key: Public[Name]
    label: Public[Name]
    value: SecretIfFlagged[Figure]
    least: SecretIfFlagged[Figure] = 0
    most: SecretIfFlagged[Figure | None] = None
    first: SecretIfFlagged[Figure | None] = None
    """Where it starts, if that is neither full nor empty."""
    starts_full: Public[bool] = True
    harm_fills: Public[bool] = False
    takes_harm: Public[bool] = False
    secret: Public[bool] = False

    def check(self) -> None:
        if not self.counter.allows(self.value):
            raise ValueError(f"{self.label} cannot be {self.value}")

    @property
    def counter(self) -> Counter:
        return Counter(
            self.key, self.label, self.value, self.most, self.least, harm_fills=self.harm_fills
        )

    @property
    def start(self) -> int:
        if self.first is not None:
            return self.at(self.first).value
        return self.most if self.starts_full and self.most is not None else self.least

    @property
    def lost(self) -> int:
        """How much harm it has taken."""
        if self.most is None:
            return 0
        return self.value - self.least if self.harm_fills else self.most - self.value

    @property
    def room(self) -> int:
        """How much more harm it can take."""
        return (self.most or 0) - self.value if self.harm_fills else self.value - self.least

    @property
    def countable(self) -> bool:
        """Whether it can be drawn as a row of boxes or tokens."""
        return self.least == 0 and 0 < (self.most or 0) <= _MOST_MARKS

    @property
    def reading(self) -> str:
        return str(self.value) if self.most is None else f"{self.value}/{self.most}"

    def at(self, value: int) -> Self:
        """Set as near to that value as its bounds allow."""
        value = max(self.least, value if self.most is None else min(value, self.most))
        return self if value == self.value else self.but(value=value)


class Injury(Value):
    slot: Public[Name]
    text: Public[Name]


class CustomCreature(Creature):
    entries: Public[tuple[Entry, ...]] = ()
    attacks: Secret[tuple[Attack, ...]] = Field(default=(), max_length=100)
    meters: Public[tuple[Meter, ...]] = ()
    injuries: PublicInParty[tuple[Injury, ...]] = ()
    defeat: Public[Label] = ""
    """What has become of them, such as `dead`. Empty while they are in the fight."""

    side: ClassVar[Owner] = Owner.CHARACTERS
    named_in_headlines = True

    def check(self) -> None:
        require_distinct((each.key for each in self.entries), "field")
        require_distinct((each.key for each in self.meters), "counter")

    @property
    def dead(self) -> bool:
        return self.defeat.lower() == DEAD

    def entry(self, key: str) -> Held | None:
        return next((each.value for each in self.entries if each.key == key), None)

    def meter(self, key: str) -> Meter | None:
        return next((each for each in self.meters if each.key == key), None)

    def attack(self, name: str) -> Attack | None:
        """With no name, its first."""
        named = (each for each in self.attacks if not name or name_key(each.name) == name_key(name))
        return next(named, None)

    def injuries_in(self, slot: str) -> list[Injury]:
        return [each for each in self.injuries if each.slot == slot]

    def tracked(self) -> Iterator[Tracked]:
        yield from (each.counter for each in self.meters)
        yield Fact("injuries", ", ".join(each.text for each in self.injuries) or "none")
        yield Fact("conditions", listed_conditions(self.conditions))
        if self.side is Owner.CHARACTERS:  # receipts already report a combatant's status
            yield Fact("", self.defeat or "standing")

    def is_worse_than(self, earlier: Self) -> bool:
        seen = (each for each in self.meters if each.takes_harm and not each.secret)
        hurt = any(e.counter.is_worse_than((earlier.meter(e.key) or e).counter) for e in seen)
        return hurt or len(self.injuries) > len(earlier.injuries)

    def carried(self) -> dict[str, str]:
        return {label: shown for label, shown in self.readings().items() if label}

    def with_counter(self, key: str, value: int) -> Self:
        return self.but(meters=[m.at(value) if m.key == key else m for m in self.meters])

"""Names whoever has a portrait. It goes by name, since all copies of an adversary share one."""

from enum import Enum, auto

from msgspec import Struct

from tracker.model.creature import Creature, StatBlock
from tracker.model.person import Person


class OwnerKind(Enum):
    CHARACTER = auto()
    OTHER = auto()
    """A person or an adversary. If one of each has the name, they are the same being."""
    MASK = auto()


class PortraitOwner(Struct, frozen=True):
    kind: OwnerKind
    name: str


def owner_of(who: Creature | Person) -> PortraitOwner:
    in_the_party = isinstance(who, Creature) and not isinstance(who, StatBlock)
    return PortraitOwner(OwnerKind.CHARACTER if in_the_party else OwnerKind.OTHER, who.name)

"""Attacks, the skills that make them and the types that they carry."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import AfterValidator, Field

from tracker.model.value import Label, Name, Value

LARGEST = 32_767
"""The limit on most numbers in a stat block. The game keeps them in sixteen bits."""


class AttackType(StrEnum):
    """In the order of their bits, which is the order in which they are tested."""

    PHYSICAL = auto()
    MAGIC = auto()
    FIRE = auto()
    ELECTRICITY = auto()
    COLD = auto()
    CONFUSION = auto()
    ACID = auto()
    DRAIN = auto()
    WEAPONMAGIC = auto()
    GHOSTHIT = auto()
    POISON = auto()
    SLOW = auto()
    PARALYZE = auto()
    TURN_UNDEAD = auto()
    FEAR = auto()
    CANCELLATION = auto()
    DEPLETE = auto()
    DEATH = auto()
    CHAOS = auto()
    COUNTERSPELL = auto()
    GODPOWER = auto()
    HOLYWORD = auto()
    BLIND = auto()
    INTERNAL = auto()
    LIFE_STEALING = auto()
    DISEASE = auto()

    @property
    def words(self) -> str:
        return self.replace("_", " ")


BITS = {kind: 1 << place for place, kind in enumerate(AttackType)}


def in_bit_order(kinds: tuple[AttackType, ...]) -> tuple[AttackType, ...]:
    return tuple(sorted(set(kinds), key=BITS.__getitem__))


class Delivery(StrEnum):
    MELEE = auto()
    UNARMED = auto()
    MISSILE = auto()
    SPELL = auto()


class Skill(StrEnum):
    ONE_HANDED = "one handed weapons"
    TWO_HANDED = "two handed weapons"
    PUNCHING = "punching"
    KARATE = "karate"
    CLAWING = "clawing"
    FLAME_TOUCH = "flame touch"
    WRAITH_FEED = "wraith feed"
    MISSILE = "missile weapons"
    THROWING = "throwing"
    SORCERY = "sorcery"
    EVOCATION = "evocation"
    PYROMANCY = "pyromancy"
    SUMMONING = "summoning"
    PRAYING = "praying"


_DELIVERIES = {
    Skill.ONE_HANDED: Delivery.MELEE,
    Skill.TWO_HANDED: Delivery.MELEE,
    Skill.PUNCHING: Delivery.UNARMED,
    Skill.KARATE: Delivery.UNARMED,
    Skill.CLAWING: Delivery.UNARMED,
    Skill.FLAME_TOUCH: Delivery.UNARMED,
    Skill.WRAITH_FEED: Delivery.UNARMED,
    Skill.MISSILE: Delivery.MISSILE,
    Skill.THROWING: Delivery.MISSILE,
}
_INNATE = {
    Skill.FLAME_TOUCH: (AttackType.FIRE,),
    Skill.WRAITH_FEED: (AttackType.PARALYZE, AttackType.LIFE_STEALING),
}


class Attack(Value):
    name: Name = Field(title="Weapon or spell")
    skill: Skill = Field(default=Skill.PUNCHING, title="Skill")
    wc: int = Field(
        default=20,
        ge=-LARGEST,
        le=LARGEST,
        title="WC",
        description="Lower is better. Strikes only.",
    )
    dam: int = Field(
        default=2,
        ge=0,
        le=LARGEST,
        title="Dam",
        description="A strike rolls a die of this size. A spell deals exactly this.",
    )
    ticks: int = Field(default=1, ge=1, le=50, title="Ticks", description="Spells only.")
    ammunition: int | None = Field(
        default=None, ge=0, le=LARGEST, title="Ammunition", description="Missiles only."
    )
    types: Annotated[tuple[AttackType, ...], AfterValidator(in_bit_order)] = Field(
        default=(), title="Types", description="With none, it has those natural to its skill."
    )
    slaying: tuple[Name, ...] = Field(
        default=(), title="Slays", description="Races that take triple damage."
    )
    archetype: Label = ""
    """The id of the game's spell or weapon that it was made from."""
    chance: int = Field(default=100, ge=1, le=100)
    """The percentage of such monsters that have this spell. It is shown, and never rolled."""

    @property
    def delivery(self) -> Delivery:
        return _DELIVERIES.get(self.skill, Delivery.SPELL)

    @property
    def is_spell(self) -> bool:
        return self.skill not in _DELIVERIES

    @property
    def is_close(self) -> bool:
        return self.delivery in (Delivery.MELEE, Delivery.UNARMED)

    @property
    def shots(self) -> int | None:
        """The shots left, or None if ammunition is not counted."""
        counted = self.ammunition is not None and self.delivery is Delivery.MISSILE
        return self.ammunition if counted else None

    @property
    def carries(self) -> tuple[AttackType, ...]:
        if self.types:
            return self.types
        plain = AttackType.MAGIC if self.is_spell else AttackType.PHYSICAL
        return _INNATE.get(self.skill, (plain,))

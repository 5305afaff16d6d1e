"""What a weapon is, and the standard ones."""

from enum import StrEnum

from pydantic import Field

from tracker.core.value import Name, Value
from tracker.core.words import counted, name_key


class Handling(StrEnum):
    """The skill that a weapon is used with."""

    MELEE = "Melee"
    BOW = "Bow"
    FIREARMS = "Firearms"
    GUNNERY = "Gunnery"
    ATHLETICS = "Athletics"


class Make(StrEnum):
    """Decides how a weapon fares underwater."""

    OTHER = "other"
    KNIFE = "knife"
    NATURAL = "natural"
    SLUG = "slug"
    PLASMA = "plasma"
    STRUNG = "strung"
    THROWN = "thrown"


class Effect(StrEnum):
    ION = "Ion"
    BURNING = "Burning"
    DISINTEGRATION = "Disintegration"
    DEADLY = "Deadly"
    HEAVY = "Heavy"


class Weapon(Value):
    name: Name = Field(title="Weapon")
    skill: Handling = Field(default=Handling.MELEE, title="Skill")
    wounds: int = Field(default=1, ge=0, le=99, title="Wounds")
    increment: int = Field(default=0, ge=0, le=9999, title="Range", description="0 for melee")
    shots: int = Field(default=0, ge=0, le=9999, title="Shots", description="0 never runs out")
    area: int = Field(default=0, ge=0, le=999, title="Area", description="A radius in Units")
    make: Make = Field(default=Make.OTHER, title="Make", description="It matters underwater")
    effects: tuple[Effect, ...] = Field(default=(), title="Effects")
    free_reload: bool = Field(default=False, title="Reloads for free")

    @property
    def ranged(self) -> bool:
        return self.increment > 0

    @property
    def needs_reloading(self) -> bool:
        return self.shots > 0 and not self.free_reload

    @property
    def details(self) -> list[str]:
        details = [
            self.skill.value,
            counted(self.wounds, "wound"),
            f"range {self.increment}" * self.ranged,
            counted(self.shots, "shot") * bool(self.shots),
            f"area {self.area}" * bool(self.area),
            self.make.value * (self.make is not Make.OTHER),
            *self.effects,
            "free reload" * self.free_reload,
        ]
        return [each for each in details if each]


def _ranged(
    name: str,
    skill: Handling,
    wounds: int,
    increment: int,
    shots: int,
    make: Make,
    *effects: Effect,
) -> Weapon:
    return Weapon(
        name=name, skill=skill, wounds=wounds, increment=increment, shots=shots, make=make
    ).but(effects=effects)


UNARMED = Weapon(name="Unarmed", make=Make.NATURAL)
_GUN, _HEAVY = Handling.FIREARMS, Effect.HEAVY
ARMORY = (
    UNARMED,
    Weapon(name="Knife", make=Make.KNIFE),
    Weapon(name="Bite", wounds=2, make=Make.NATURAL),
    Weapon(name="Short sword", wounds=2),
    Weapon(name="Long sword", wounds=3),
    Weapon(name="Great sword", wounds=4),
    Weapon(name="Powered blade", wounds=5),
    _ranged("Bow", Handling.BOW, 2, 12, 1, Make.STRUNG).but(free_reload=True),
    _ranged("Crossbow", Handling.BOW, 3, 15, 1, Make.STRUNG),
    _ranged("Slug pistol", _GUN, 3, 12, 17, Make.SLUG),
    _ranged("Slug rifle", _GUN, 3, 24, 30, Make.SLUG),
    _ranged("Laser pistol", _GUN, 3, 12, 20, Make.OTHER),
    _ranged("Laser rifle", _GUN, 3, 24, 20, Make.OTHER),
    _ranged("Ion pistol", _GUN, 2, 10, 12, Make.OTHER, Effect.ION),
    _ranged("Plasma ejector", _GUN, 4, 24, 12, Make.PLASMA, Effect.BURNING, _HEAVY),
    _ranged("Particle rifle", _GUN, 5, 18, 8, Make.OTHER, Effect.DISINTEGRATION, _HEAVY),
    _ranged("Grenade", Handling.ATHLETICS, 5, 5, 1, Make.THROWN, _HEAVY).but(area=2),
    _ranged("Missile launcher", Handling.GUNNERY, 8, 100, 4, Make.OTHER, Effect.DEADLY, _HEAVY).but(
        area=1
    ),
)


def standard_weapon(name: str) -> Weapon | None:
    return next((each for each in ARMORY if name_key(each.name) == name_key(name)), None)

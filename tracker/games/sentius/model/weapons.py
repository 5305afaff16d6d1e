"""What a weapon is."""

from enum import StrEnum
from functools import cache

from pydantic import Field

from tracker.model.value import Name, Value
from tracker.words import counted

MOST_SHOTS = 9999


class Handling(StrEnum):
    """The skill that a weapon is used with."""

    MELEE = "Melee"
    BOW = "Bow"
    FIREARMS = "Firearms"
    GUNNERY = "Gunnery"
    ATHLETICS = "Athletics"


class Make(StrEnum):
    """Decides how a weapon fares underwater, and whether it is used up."""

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
    shots: int = Field(
        default=0, ge=0, le=MOST_SHOTS, title="Shots", description="0 never runs out"
    )
    area: int = Field(default=0, ge=0, le=999, title="Area", description="A radius in Units")
    make: Make = Field(
        default=Make.OTHER,
        title="Make",
        description="It matters underwater, and thrown weapons are counted, not reloaded",
    )
    effects: tuple[Effect, ...] = Field(default=(), title="Effects")
    free_reload: bool = Field(default=False, title="Reloads for free")

    @property
    def ranged(self) -> bool:
        return self.increment > 0

    @property
    def runs_out(self) -> bool:
        return self.shots > 0 and not self.free_reload

    @property
    def counted(self) -> bool:
        """Each throw uses one up, as with grenades. Its shots are how many are carried at first."""
        return self.runs_out and self.make is Make.THROWN

    @property
    def needs_reloading(self) -> bool:
        return self.runs_out and not self.counted

    @property
    def details(self) -> list[str]:
        details = [self.skill.value, counted(self.wounds, "wound")]
        if self.ranged:
            details.append(f"range {self.increment}")
        if self.shots:
            details.append(counted(self.shots, "shot"))
        if self.area:
            details.append(f"area {self.area}")
        if self.make is not Make.OTHER:
            details.append(self.make.value)
        return [*details, *self.effects, *(["free reload"] if self.free_reload else [])]


@cache
def unarmed() -> Weapon:
    """Not a constant, since making one would build its model whenever the app starts."""
    return Weapon(name="Unarmed", make=Make.NATURAL)

"""The seven stats."""

from enum import StrEnum

from pydantic import Field

from tracker.games.crossfire.model.attack import LARGEST
from tracker.model.secrecy import Public
from tracker.model.value import Value


class Stat(StrEnum):
    """In the order of the d7 that picks one."""

    STRENGTH = "Str"
    DEXTERITY = "Dex"
    CONSTITUTION = "Con"
    WISDOM = "Wis"
    CHARISMA = "Cha"
    INTELLIGENCE = "Int"
    POWER = "Pow"

    @property
    def field(self) -> str:
        return self.name.lower()


class Stats(Value):
    """Natural values. A character's are 1 to 30; a monster's are whatever its file says."""

    strength: Public[int] = Field(default=12, ge=0, le=LARGEST, title="Str")
    dexterity: Public[int] = Field(default=12, ge=0, le=LARGEST, title="Dex")
    constitution: Public[int] = Field(default=12, ge=0, le=LARGEST, title="Con")
    wisdom: Public[int] = Field(default=12, ge=0, le=LARGEST, title="Wis")
    charisma: Public[int] = Field(default=12, ge=0, le=LARGEST, title="Cha")
    intelligence: Public[int] = Field(default=12, ge=0, le=LARGEST, title="Int")
    power: Public[int] = Field(default=12, ge=0, le=LARGEST, title="Pow")

    def of(self, stat: Stat) -> int:
        value: int = getattr(self, stat.field)
        return value

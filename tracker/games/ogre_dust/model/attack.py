"""An attack as a stat block has it."""

from pydantic import ConfigDict, Field

from tracker.games.ogre_dust.model.attributes import MOST, Harm
from tracker.model.secrecy import Public
from tracker.model.value import Name, Value


class Dose(Value):
    model_config = ConfigDict(title="Status")

    name: Public[Name] = Field(default="Bleed", title="Status")
    grade: Public[int] = Field(default=1, ge=1, le=MOST, title="Grade")


class Bonus(Value):
    """More damage for each grade of a status on the target."""

    status: Name = Field(default="Bleed", title="For each grade of")
    harm: Harm = Field(default_factory=lambda: Harm(amount=1), title="It adds")


class Attack(Value):
    name: Name = Field(title="Name")
    ranged: bool = Field(default=False, title="Ranged")
    strike: int = Field(default=0, ge=-20, le=20, title="Strike dice")
    damage: tuple[Harm, ...] = Field(default_factory=lambda: (Harm(),), title="Damage")
    statuses: tuple[Dose, ...] = Field(default=(), title="Statuses")
    bonuses: tuple[Bonus, ...] = Field(default=(), title="Bonuses against a status")

    @property
    def spirit_only(self) -> bool:
        return bool(self.damage) and not any(each.attribute.bodily for each in self.damage)

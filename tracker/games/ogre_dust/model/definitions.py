"""What the GM defines for a whole campaign: statuses, hazards, classes and common hooks."""

from pydantic import ConfigDict, Field

from tracker.games.ogre_dust.model.attributes import MOST, Attribute
from tracker.games.ogre_dust.model.hooks import Hook
from tracker.model.grid import Terrain
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Label, Name, Value, require_distinct
from tracker.words import name_key


class Status(Value):
    name: Public[Name] = Field(title="Name")
    points: Secret[int] = Field(default=1, ge=0, le=99, title="Points a grade")
    attribute: Secret[Attribute] = Field(default=Attribute.MEAT, title="Of")
    heals: Secret[bool] = Field(default=False, title="Heals")
    drop: Secret[int] = Field(default=1, ge=0, le=99, title="Then drops by")
    dice: Secret[int] = Field(default=0, ge=-9, le=9, title="Dice a grade")
    movement: Public[int] = Field(default=0, ge=-9, le=9, title="Movement a grade")
    stops_at: Public[int | None] = Field(default=None, ge=1, le=MOST, title="Cannot act from grade")
    kills_at: Secret[int | None] = Field(default=None, ge=1, le=MOST, title="Dies at grade")
    reminder: Secret[Label] = Field(default="", title="Reminder")

    def stops(self, grade: int) -> bool:
        return self.stops_at is not None and grade >= self.stops_at

    def kills(self, grade: int) -> bool:
        return self.kills_at is not None and grade >= self.kills_at

    def owed(self, grade: int) -> int:
        """The points that it deals or heals before it wears off. 0 if it never does."""
        return self.points * sum(range(grade, 0, -self.drop)) if self.drop else 0


class Hazard(Value):
    """Terrain that gives a status."""

    name: Name = Field(title="Name")
    status: Name = Field(default="Bleed", title="Gives")
    grade: int = Field(default=1, ge=1, le=MOST, title="Grade")

    def check(self) -> None:
        if name_key(self.name) in map(name_key, Terrain):
            raise ValueError(f"{self.name} is a kind of terrain already")


class HeroClass(Value):
    model_config = ConfigDict(title="Class")

    name: Name = Field(title="Name")
    strike: int = Field(default=0, ge=0, le=20, title="Adds strike")
    protection: int = Field(default=0, ge=0, le=20, title="Protection")
    meat: int = Field(default=0, ge=0, le=200, title="Adds Meat")
    bone: int = Field(default=0, ge=0, le=200, title="Bone")
    spirit: int = Field(default=0, ge=0, le=200, title="Spirit")
    resolve: int = Field(default=0, ge=0, le=200, title="Resolve")
    starting: tuple[Hook, ...] = Field(default=(), title="Starting powers")
    later: tuple[Hook, ...] = Field(default=(), title="Powers to choose from, one a level")

    @property
    def gains(self) -> dict[str, int]:
        """The bonuses, keyed by the creature's field that each is added to."""
        keys = (*Attribute, "strike", "protection")
        return {key: getattr(self, key) for key in keys}


class Definitions(Value):
    statuses: Public[tuple[Status, ...]] = ()
    hazards: Secret[tuple[Hazard, ...]] = (
        Hazard(name="Thorns"),
        Hazard(name="Embers", status="Burning"),
    )
    classes: Secret[tuple[HeroClass, ...]] = ()
    common_hooks: Secret[tuple[Hook, ...]] = ()

    def check(self) -> None:
        require_distinct((name_key(each.name) for each in self.statuses), "status")
        require_distinct((name_key(each.name) for each in self.hazards), "hazard")
        require_distinct((name_key(each.name) for each in self.classes), "class")
        require_distinct((name_key(each.name) for each in self.common_hooks), "hook")

    def status(self, name: str) -> Status:
        """An undefined status does nothing, and wears off."""
        known = (each for each in self.statuses if name_key(each.name) == name_key(name))
        return next(known, None) or Status(name=name, points=0)

    def hazard(self, name: str) -> Hazard | None:
        return next((each for each in self.hazards if name_key(each.name) == name_key(name)), None)

    def hero_class(self, name: str) -> HeroClass | None:
        return next((each for each in self.classes if name_key(each.name) == name_key(name)), None)

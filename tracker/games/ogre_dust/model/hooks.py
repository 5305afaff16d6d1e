"""Rules of the form "when X happens, Y follows", as data. A power is a hook that a class gives."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from tracker.games.ogre_dust.model.attributes import MOST, Attribute
from tracker.model.grid import Terrain
from tracker.model.value import Name, Value


class Trigger(StrEnum):
    ACTION = "as an action"
    FREE_ACTION = "as a free action"
    WOUNDED = "when wounded by an enemy"
    """Only by an attack on the body: not by a Spirit-only attack, a status or a hook."""
    TAKES_DAMAGE = "when it takes damage"
    DEALS_DAMAGE = "when it deals damage"
    TURN_STARTS = "when its turn starts"
    SEES_DYING = "when someone in sight is dying"
    DIES = "when it dies"


class Whom(StrEnum):
    BEARER = "the bearer"
    OTHER = "the other"
    """The target, the attacker or the dying creature, as the trigger has it."""
    ADJACENT = "everyone adjacent"
    ENEMIES = "enemies in sight"
    FRIENDS = "friends in sight"


class Trial(Value):
    model_config = ConfigDict(title="A test")

    attribute: Attribute = Field(default=Attribute.SPIRIT, title="Bearer rolls")
    against: Attribute | None = Field(
        default=None,
        title="Other rolls",
        description="With none, as many dice as the other's level.",
    )
    on_loss: bool = Field(default=False, title="Follows on a lower sum")


class Damage(Value):
    kind: Literal["damage"] = "damage"
    whom: Whom = Field(default=Whom.OTHER, title="To")
    amount: int = Field(default=5, ge=1, le=MOST, title="Points")
    attribute: Attribute = Field(default=Attribute.MEAT, title="Of")


class Healing(Value):
    kind: Literal["healing"] = "healing"
    whom: Whom = Field(default=Whom.BEARER, title="To")
    amount: int = Field(default=5, ge=1, le=MOST, title="Points")
    attribute: Attribute = Field(default=Attribute.MEAT, title="Of")


class GiveStatus(Value):
    model_config = ConfigDict(title="Status")

    kind: Literal["status"] = "status"
    whom: Whom = Field(default=Whom.OTHER, title="To")
    status: Name = Field(default="Bleed", title="Status")
    grade: int = Field(default=1, ge=1, le=MOST, title="Grade")


class Kill(Value):
    kind: Literal["kill"] = "kill"
    whom: Whom = Field(default=Whom.OTHER, title="Whom")


class Summon(Value):
    kind: Literal["summon"] = "summon"
    creature: Name = Field(default="Zombie", title="Adversary")
    limit: int = Field(default=1, ge=1, le=20, title="Most at once")


class Reshaping(Value):
    model_config = ConfigDict(title="Change terrain")

    kind: Literal["terrain"] = "terrain"
    whom: Whom = Field(default=Whom.BEARER, title="Around")
    terrain: Terrain = Field(default=Terrain.OBSCURING, title="Terrain")
    radius: int = Field(default=0, ge=0, le=10, title="Radius")
    rounds: int | None = Field(default=2, ge=1, le=99, title="Rounds")


class Reminder(Value):
    kind: Literal["reminder"] = "reminder"
    text: Name = Field(title="Text")


Effect = Annotated[
    Damage | Healing | GiveStatus | Kill | Summon | Reshaping | Reminder,
    Field(discriminator="kind"),
]


class Hook(Value):
    name: Name = Field(title="Name")
    trigger: Trigger = Field(default=Trigger.ACTION, title="Trigger")
    optional: bool = Field(default=False, title="May be declined")
    uses: int | None = Field(default=None, ge=1, le=99, title="Uses a fight")
    trial: Trial | None = Field(default=None, title="Test")
    effects: tuple[Effect, ...] = Field(default=(), title="Effects")

    @property
    def is_used(self) -> bool:
        """Whether it is used as an action, rather than triggered by an event."""
        return self.trigger in (Trigger.ACTION, Trigger.FREE_ACTION)

    @property
    def needs_other(self) -> bool:
        aimed = (each for each in self.effects if not isinstance(each, Summon | Reminder))
        return self.trial is not None or any(each.whom is Whom.OTHER for each in aimed)

"""Psychic powers, spells and totems, and the pools that they draw on."""

import math
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from tracker.games.sentius.model.creature import UsageDie
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.training import Difficulty, Rank
from tracker.games.sentius.model.weapons import Effect
from tracker.model.value import Label, Name, Value
from tracker.words import counted

_COST_OF_AN_ACTION = 6
_COST_OF_A_POOL_CHECK = 12


class PoolName(StrEnum):
    PSYCHIC = "Psychic"
    MANA = "Mana"
    FAITH = "Faith"

    @property
    def die(self) -> UsageDie:
        return UsageDie(self.value)


class PowerPool(Value):
    name: PoolName = Field(default=PoolName.PSYCHIC, title="Pool")
    most: Size | None = Field(
        default=None, title="Pool die", description="Unless it is set, it follows the abilities"
    )

    def check(self) -> None:
        if self.most is Size.ZERO:
            raise ValueError("a pool's die is at least a d1")


class Affliction(StrEnum):
    """The conditions that a power can give."""

    BLIND = "Blind"
    INVISIBLE = "Invisible"
    FRIGHTENED = "Frightened"
    PRONE = "Prone"


class Wound(Value, title="Wound"):
    kind: Literal["wound"] = "wound"
    wounds: int = Field(default=3, ge=0, le=99, title="Wounds")
    effects: tuple[Effect, ...] = Field(default=(), title="Effects")

    def __str__(self) -> str:
        return " ".join([f"wound {self.wounds}", *self.effects])


class Heal(Value, title="Heal"):
    kind: Literal["heal"] = "heal"
    steps: int = Field(default=1, ge=1, le=7, title="Steps of Health")

    def __str__(self) -> str:
        return f"heal {self.steps}"


class Mend(Value, title="Mend a wound penalty"):
    kind: Literal["mend"] = "mend"

    def __str__(self) -> str:
        return "mend"


class Afflict(Value, title="Give a condition"):
    kind: Literal["condition"] = "condition"
    condition: Affliction = Field(default=Affliction.BLIND, title="Condition")
    turns: int = Field(default=1, ge=1, le=99, title="For turns", description="The target's turns")

    def __str__(self) -> str:
        return f"condition {self.condition} {self.turns}"


class Narrate(Value, title="Narrative"):
    kind: Literal["narrative"] = "narrative"
    text: Label = Field(default="", title="What it does")

    def __str__(self) -> str:
        return f"narrative {self.text}".rstrip()


PowerEffect = Annotated[Wound | Heal | Mend | Afflict | Narrate, Field(discriminator="kind")]


class Power(Value):
    name: Name = Field(title="Power")
    pool: PoolName = Field(default=PoolName.PSYCHIC, title="Pool")
    rank: Rank = Field(
        default=Rank.APPRENTICE, title="Rank", description="For a spell, that of its lowest word"
    )
    cost: int = Field(
        default=6,
        ge=1,
        le=999,
        title="Cost",
        description="Construction points: an action for each 6, and a pool check for each 12",
    )
    range: int = Field(default=0, ge=0, le=9999, title="Range", description="In Units; 0 is self")
    resist: Difficulty | None = Field(
        default=None, title="Resist", description="The difficulty of the target's Resistance: Magic"
    )
    effect: PowerEffect = Field(default_factory=Wound, title="Effect")

    def check(self) -> None:
        if ";" in self.name:
            raise ValueError(
                "a power's name cannot hold a semicolon, which ends it in a stat block"
            )

    @property
    def actions(self) -> int:
        return math.ceil(self.cost / _COST_OF_AN_ACTION)

    @property
    def pool_checks(self) -> int:
        return math.ceil(self.cost / _COST_OF_A_POOL_CHECK)

    @property
    def hostile(self) -> bool:
        """Whether it is meant for an enemy."""
        if isinstance(self.effect, Afflict):
            return self.effect.condition is not Affliction.INVISIBLE
        return isinstance(self.effect, Wound) or self.resist is not None

    @property
    def details(self) -> list[str]:
        """What the GM needs to play it."""
        return [
            f"{self.rank.title()} {self.rank.notation}",
            counted(self.actions, "action"),
            counted(self.pool_checks, f"{self.pool} check"),
            f"range {self.range}" if self.range else "self",
            *([f"resist {self.resist.title()}"] if self.resist else []),
            str(self.effect),
        ]


class Channeling(Value):
    """The actions that have gone into a power so far."""

    power: Name
    actions: int = Field(ge=1)

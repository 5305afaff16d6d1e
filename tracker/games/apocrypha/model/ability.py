"""Fear abilities, and the effects that the tracker carries out for them."""

from typing import Annotated, Literal

from pydantic import Field

from tracker import limits
from tracker.games.apocrypha.model.character import Mark, Modifier
from tracker.games.apocrypha.model.tiers import Tier
from tracker.model.value import Label, Name, Text, Value
from tracker.words import listed

Points = Annotated[int, Field(ge=1, le=999)]


class Inflict(Value):
    """A mark on one character keyword that the GM picks."""

    kind: Literal["inflict"] = "inflict"
    mark: Mark

    def __str__(self) -> str:
        return f"{self.mark} stress on a keyword"


class InflictEveryone(Value):
    """A mark on one keyword of each character present."""

    kind: Literal["inflict_everyone"] = "inflict_everyone"
    mark: Mark

    def __str__(self) -> str:
        return f"{self.mark} stress on every character"


class Recover(Value):
    kind: Literal["recover"] = "recover"
    amount: Points | None = None
    """None removes it all."""

    def __str__(self) -> str:
        return f"removes {self.amount or 'all'} stress from itself"


class Rally(Value):
    """Removes stress from allied minors that are still standing, the worst hurt first."""

    kind: Literal["rally"] = "rally"
    amount: Points | None = None
    """The stress removed from each ally. None removes it all."""
    allies: Points | None = None
    """How many are affected. None means all."""

    def __str__(self) -> str:
        whom = {None: "each allied minor", 1: "one allied minor"}.get(self.allies)
        return (
            f"removes {self.amount or 'all'} stress from {whom or f'{self.allies} allied minors'}"
        )


class SummonedKeyword(Value):
    name: Name
    modifier: Modifier


class Summon(Value):
    """With no threshold or keywords of its own, it uses the library's stat block of that name."""

    kind: Literal["summon"] = "summon"
    name: Name
    count: int = Field(default=1, ge=1, le=limits.COMBATANTS)
    tier: Tier = Tier.MINOR
    threshold: Points | None = None
    keywords: tuple[SummonedKeyword, ...] = ()

    def __str__(self) -> str:
        return f"brings in {self.count} × {self.name} ({self.tier})"


Effect = Annotated[
    Inflict | InflictEveryone | Recover | Rally | Summon, Field(discriminator="kind")
]


class Ability(Value):
    name: Label = ""
    text: Text = ""
    cost: int = Field(ge=0, le=99)
    effects: tuple[Effect, ...] = ()
    """With none, it is purely narrative."""

    @property
    def title(self) -> str:
        return self.name or self.text or "Unnamed ability"

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(effect.mark for effect in self.effects if isinstance(effect, Inflict))

    @property
    def marks_on_everyone(self) -> tuple[Mark, ...]:
        return tuple(each.mark for each in self.effects if isinstance(each, InflictEveryone))

    @property
    def effect_summary(self) -> str:
        return listed(map(str, self.effects)) or "narrative only"

"""One of a creature's named attacks."""

from pydantic import Field

from tracker.dice.notation import parse_dice
from tracker.games.custom.model.ruleset.part import Figure
from tracker.model.secrecy import Secret
from tracker.model.value import Label, Name, Value


class Attack(Value):
    name: Secret[Name]
    bonus: Secret[Figure] = 0
    damage: Secret[Label] = ""
    """Dice, or a plain number."""
    tags: Secret[tuple[Name, ...]] = Field(default=(), max_length=20)
    """Such as `fire` or `piercing 2`."""

    def check(self) -> None:
        if self.damage and not (self.damage.isdecimal() and len(self.damage) < 10):
            parse_dice(self.damage)

    def __str__(self) -> str:
        harm = " ".join(filter(None, (self.damage, ", ".join(self.tags))))
        named = f"{self.name} {self.bonus:+}" if self.bonus else self.name
        # Empty brackets keep the end of a name such as "Net (thrown)" from being read as harm.
        return f"{named} ({harm})" if harm or not self.name.replace(" ", "").isalpha() else named

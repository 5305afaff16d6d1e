"""Something that the rules want done, and that waits for the GM."""

from enum import StrEnum

from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.model.value import Id, Label, Name, Text, Value


class PromptKind(StrEnum):
    ROLL = "roll"
    OFFER = "offer"
    HARM = "harm"
    """Harm that a player has yet to place."""
    REMINDER = "reminder"


class Remembered(Value):
    name: Name
    number: int


class Prompt(Value):
    kind: PromptKind
    subject: Text = ""
    """The roll's key, the offer's question or the reminder."""
    who_id: Id | None = None
    target_id: Id | None = None
    attack: Label = ""
    numbers: tuple[Remembered, ...] = ()

    @property
    def given(self) -> dict[str, int]:
        return {each.name: each.number for each in self.numbers}

    def roll_title(self, rules: Ruleset) -> str:
        roll = rules.rolls[self.subject]
        given = ", ".join(f"{roll.asks[key].label} {n}" for key, n in self.given.items())
        return f"{roll.label} ({given})" if given else roll.label

    def worded(self, rules: Ruleset) -> str:
        if self.kind is PromptKind.HARM:
            return f"A hit of {self.given['amount']}"
        return self.roll_title(rules) if self.kind is PromptKind.ROLL else self.subject

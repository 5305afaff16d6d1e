"""Rolls as they are written: what each asks for, its dice, and its outcomes."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from tracker.games.custom.model.ruleset.effects import Effect
from tracker.games.custom.model.ruleset.part import (
    Figure,
    Key,
    Labelled,
    Part,
    Place,
    Sum,
    with_keys,
)
from tracker.model.receipt import Tone
from tracker.model.value import Label, Name

_TONES = {"plain": Tone.PLAIN, "good": Tone.HOPE, "mixed": Tone.FEAR, "bad": Tone.DISASTER}

SIMPLE_NAMES = frozenset(["bonus", "dc", "dice", "total"])
"""The names that a simple roll gives to its own parts."""


class Question(Labelled):
    """A number, unless it offers some of the roller's fields or some named numbers."""

    fields: tuple[Key, ...] = ()
    choices: dict[Name, Figure] = Field(default_factory=dict)
    default: Sum | None = None

    def check(self) -> None:
        if sum(map(bool, (self.fields, self.choices, self.default))) > 1:
            raise ValueError("give only one of fields, choices and default")

    @property
    def options(self) -> tuple[str, ...]:
        return self.fields or tuple(self.choices)

    def option(self, answer: object) -> str:
        """The first is taken until another is picked."""
        return next((each for each in self.options if each == answer), self.options[0])


class Outcome(Part):
    name: Name
    when: Sum | None = None
    tone: Literal["plain", "good", "mixed", "bad"] = "plain"
    effects: tuple[Effect, ...] = ()

    @property
    def shown_tone(self) -> Tone:
        return _TONES[self.tone]


class Simple(Part):
    """A roll in one line, as the form writes it."""

    dice: Name
    succeeds: Literal["at least", "at most"] = "at least"
    against: Label = "10"
    harm: Label = ""

    def in_full(self) -> dict[str, Any]:
        test = f"total {'>=' if self.succeeds == 'at least' else '<='} dc"
        harm = [{"harm": self.harm, "on": "target"}] if self.harm else []
        return {
            "target": bool(self.harm) or "target." in self.dice + self.against,
            "asks": {"bonus": {}, "dc": {"label": "Against", "default": self.against}},
            "dice": {"dice": self.dice},
            "let": {"total": "dice + bonus"},
            "outcomes": [
                {"name": "Success", "when": test, "tone": "good", "effects": harm},
                {"name": "Failure", "tone": "bad"},
            ],
        }

    @staticmethod
    def place_of(in_full: Place) -> Place:
        """Where a place in the spelt-out roll is in the line that was written."""
        match in_full:
            case ("asks", "dc", "default"):
                return "simple", "against"
            case ("dice", "dice"):
                return "simple", "dice"
            case ("outcomes", 0, "effects", *_):
                return "simple", "harm"
        return ("simple",)


class RollRule(Labelled):
    target: bool | Literal["optional"] = False
    attack: bool = False
    """Whether it is made with one of the roller's attacks."""
    on_card: bool = True
    waits_while: Sum | None = None
    """A request for this roll is dropped once this no longer holds of the roller."""
    asks: Annotated[dict[Key, Question], BeforeValidator(with_keys)] = Field(default_factory=dict)
    dice: dict[Key, Sum] = Field(default_factory=dict, max_length=20)
    let: dict[Key, Sum] = Field(default_factory=dict, max_length=50)
    """Named steps on the way to the outcome. The one called `total` is shown."""
    simple: Simple | None = None
    outcomes: tuple[Outcome, ...] = Field(min_length=1, max_length=50)

    @model_validator(mode="before")
    @classmethod
    def _spelt_out(cls, table: Any) -> Any:
        if isinstance(table, dict) and "simple" in table:
            with suppress(ValidationError):  # the field's own check then says what is wrong
                return Simple.model_validate(table["simple"]).in_full() | table
        return table

    def check(self) -> None:
        if self.outcomes[-1].when:
            raise ValueError('the last outcome is for when no other holds, so it has no "when"')

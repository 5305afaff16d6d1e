"""The current act, scene and clocks. Past acts, scenes and recaps are in the logs."""

from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.errors import RuleError
from tracker.model.secrecy import Public, Secret, SecretIfFlagged
from tracker.model.value import Id, Label, Name, Text, Value, find, require_distinct

MOST_CLOCKS = 12
MOST_STEPS = 12


class Act(Value):
    number: int = Field(default=1, ge=1)
    title: Label = ""
    question: Text = ""
    retrospective: Text = ""

    @property
    def heading(self) -> str:
        return f"Act {self.number}" + (f": {self.title}" if self.title else "")


class Scene(Value):
    id: Public[Id] = 0
    """0 until it joins a campaign."""
    title: Public[Name]
    question: Public[Text] = ""


class Clock(Value):
    id: Public[Id] = 0
    name: SecretIfFlagged[Name]
    steps: SecretIfFlagged[int] = Field(ge=1, le=MOST_STEPS)
    left: SecretIfFlagged[int] = Field(ge=0)
    secret: Public[bool] = False

    def check(self) -> None:
        if self.left > self.steps:
            raise ValueError(f"a clock of {self.steps} steps cannot have {self.left} left")


class Audience(StrEnum):
    GM = "GM"
    PLAYERS = "players"


class Recap(Value):
    evening: Public[int] = Field(ge=1)
    audience: Public[Audience]
    text: Public[Text]
    draft: Public[Text | None] = None
    """The draft when the GM wrote this text. What the draft gains later is added below it."""


class Story(Value):
    next_id: Secret[int] = Field(default=1, ge=1)
    act: Secret[Act] = Field(default_factory=Act)
    question: Secret[Text] = ""
    """This evening's question."""
    scene: Public[Scene | None] = None
    planned: Secret[tuple[Scene, ...]] = ()
    clocks: Public[tuple[Clock, ...]] = ()
    on_display: Public[Recap | None] = None

    def check(self) -> None:
        if len(self.clocks) > MOST_CLOCKS:
            raise ValueError(f"at most {MOST_CLOCKS} clocks run at once, so remove one first")
        if self.on_display and self.on_display.audience is not Audience.PLAYERS:
            raise ValueError("only the players' recap can go on the display")
        ids = [each.id for each in self.planned] + [each.id for each in self.clocks]
        ids += [self.scene.id] if self.scene else []
        require_distinct(ids, "id")
        if ids and not 0 < min(ids) <= max(ids) < self.next_id:
            raise ValueError(f"an id is missing, or is not below next_id ({self.next_id})")

    def clock(self, clock_id: int) -> Clock:
        if found := find(self.clocks, clock_id):
            return found
        raise RuleError("That clock has been removed.")

    def planned_scene(self, scene_id: int) -> Scene:
        if found := find(self.planned, scene_id):
            return found
        raise RuleError("That scene is no longer planned.")

    def taking_id(self) -> tuple[Self, int]:
        return self.but(next_id=self.next_id + 1), self.next_id

    def on_a_new_evening(self) -> Self:
        return self.but(question="", scene=None, on_display=None)

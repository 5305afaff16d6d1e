"""The act, the scenes, the running order and the clocks. Past acts and recaps are in the logs."""

from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.errors import RuleError
from tracker.model.map import BattleMap
from tracker.model.picture import OptionalPictureFile, Portrait
from tracker.model.secrecy import Public, Secret, SecretIfFlagged
from tracker.model.value import Id, Label, Name, Text, Value, find, replacing, require_distinct

MOST_CLOCKS = 12
MOST_STEPS = 12
LONGEST_BREAK = 180


class Act(Value):
    number: int = Field(default=1, ge=1)
    title: Label = ""
    question: Text = ""
    retrospective: Text = ""

    @property
    def heading(self) -> str:
        return f"Act {self.number}" + (f": {self.title}" if self.title else "")


class SceneSource(Value):
    """A scene as its file last had it. Whatever differs from this was written in the app."""

    file: Label
    title: Name
    question: Text = ""
    notes: Text = ""


class Scene(Value):
    id: Public[Id] = 0
    """0 until it joins a campaign."""
    title: Public[Name]
    question: Public[Text] = ""
    answer: Public[Text] = ""
    """How the question was answered, for the recaps."""
    notes: Secret[Text] = ""
    """Markdown."""
    source: Secret[SceneSource | None] = None
    """Set if it was imported, so that importing that file again updates it."""
    map: Public[BattleMap | None] = None
    backdrop: Public[OptionalPictureFile] = ""


class ItemKind(StrEnum):
    SCENE = "scene"
    ENCOUNTER = "encounter"


class ItemKey(Value):
    """Names a scene or a prepared encounter in the running order. Their ids can coincide."""

    kind: ItemKind
    id: Id

    @classmethod
    def scene(cls, scene_id: int) -> Self:
        return cls(kind=ItemKind.SCENE, id=scene_id)

    @classmethod
    def encounter(cls, prepared_id: int) -> Self:
        return cls(kind=ItemKind.ENCOUNTER, id=prepared_id)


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
    played: Secret[tuple[Scene, ...]] = ()
    """Tonight's scenes that have ended, and earlier ones with notes or a map, or imported."""
    order: Secret[tuple[ItemKey, ...]] = ()
    """The running order. What it leaves out comes last, and what no longer exists is skipped."""
    begun: Secret[tuple[ItemKey, ...]] = ()
    """What has been begun tonight, the latest last."""
    retired: Secret[tuple[ItemKey, ...]] = ()
    """What was played on an earlier evening, and so has left the running order."""
    notes: Secret[Text] = ""
    """The campaign's own notes, in Markdown."""
    clocks: Public[tuple[Clock, ...]] = ()
    break_minutes: Public[int] = Field(default=0, ge=0, le=LONGEST_BREAK)
    """The length of the break that is being taken, or 0."""
    on_display: Public[Recap | None] = None
    said: Public[Text] = ""
    """Words on the display, such as a passage that is being read aloud."""
    picture: Public[OptionalPictureFile] = ""
    """The picture on the display. Any words that are `said` are then its caption."""
    picture_id: Secret[Id] = 0
    """Its id in the gallery, or 0 if it is shown as somebody's portrait."""
    part: Public[Portrait | None] = None
    """For a portrait, the only part of the picture that is shown."""
    combatant_id: Public[Id] = 0
    """The adversary whom the words and the portrait introduce, or 0."""

    def check(self) -> None:
        if len(self.clocks) > MOST_CLOCKS:
            raise ValueError(f"at most {MOST_CLOCKS} clocks run at once, so remove one first")
        if self.on_display and self.on_display.audience is not Audience.PLAYERS:
            raise ValueError("only the players' recap can go on the display")
        ids = [each.id for each in self.scenes] + [each.id for each in self.clocks]
        require_distinct(ids, "id")
        if ids and not 0 < min(ids) <= max(ids) < self.next_id:
            raise ValueError(f"an id is missing, or is not below next_id ({self.next_id})")

    @property
    def scenes(self) -> tuple[Scene, ...]:
        """The played, the current and the planned."""
        return (*self.played, *([self.scene] if self.scene else []), *self.planned)

    @property
    def covers_the_table(self) -> bool:
        """Whether the display has a recap, words or a picture in place of the table."""
        return bool(self.on_display or self.said or self.picture)

    def clock(self, clock_id: int) -> Clock:
        if found := find(self.clocks, clock_id):
            return found
        raise RuleError("That clock has been removed.")

    def scene_with(self, scene_id: int) -> Scene:
        if found := find(self.scenes, scene_id):
            return found
        raise RuleError("That scene is no longer planned.")

    def with_scene(self, scene: Scene) -> Self:
        """Replaces the scene of that id, wherever it is."""
        return self.but(
            scene=scene if self.scene and self.scene.id == scene.id else self.scene,
            planned=replacing(self.planned, scene),
            played=replacing(self.played, scene),
        )

    def between_scenes(self) -> Self:
        return self.but(scene=None, played=(*self.played, self.scene)) if self.scene else self

    def having_begun(self, key: ItemKey) -> Self:
        return self.but(
            begun=(*(each for each in self.begun if each != key), key),
            retired=[each for each in self.retired if each != key],
        )

    def showing_the_table(self) -> Self:
        return self.but(
            on_display=None, said="", picture="", picture_id=0, part=None, combatant_id=0
        )

    def taking_id(self) -> tuple[Self, int]:
        return self.but(next_id=self.next_id + 1), self.next_id

    def on_a_new_evening(self) -> Self:
        """What was played leaves the running order, and the rest carries over."""
        story = self.between_scenes().showing_the_table().but(break_minutes=0)
        kept = [each for each in story.played if each.notes or each.source or each.map]
        encounters = (k for k in (*self.retired, *self.begun) if k.kind is ItemKind.ENCOUNTER)
        retired = (*encounters, *(ItemKey.scene(each.id) for each in kept))
        order = [each for each in self.order if each not in self.begun]
        return story.but(question="", played=kept, order=order, begun=(), retired=retired)

"""What a command did, in words, with the values before and after."""

from enum import StrEnum
from itertools import groupby

from pydantic import AwareDatetime

from tracker.model.secrecy import Public, Secret
from tracker.model.story import Recap
from tracker.model.story_event import StoryEvent
from tracker.model.value import Text, Value


class ReceiptKind(StrEnum):
    ROLL = "roll"
    SPEND = "spend"
    STORY = "story"
    NOTE = "note"
    EDIT = "edit"
    """Bookkeeping. One that changes nothing is not logged."""


class Tone(StrEnum):
    PLAIN = "plain"
    HOPE = "hope"
    FEAR = "fear"
    TRIUMPH = "triumph"
    DISASTER = "disaster"


class Change(Value):
    owner: str = ""
    what: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.what} {self.before} → {self.after}".lstrip()


class Spend(Value):
    pool: str
    cost: int
    remainder: int


class Receipt(Value):
    title: str
    """Short, since it also names the undo step."""
    subject: str = ""
    detail: str = ""
    narration: Text = ""
    kind: ReceiptKind = ReceiptKind.EDIT
    tone: Tone = Tone.PLAIN
    spend: Spend | None = None
    faces: tuple[int, ...] = ()
    changes: tuple[Change, ...] = ()
    remarks: tuple[str, ...] = ()
    recap: Recap | None = None
    """An edited recap is kept here, and nowhere else."""

    def __str__(self) -> str:
        return "\n  ".join([self.headline, *self.lines])

    @property
    def headline(self) -> str:
        return f"{self.title}: {self.subject}" if self.subject else self.title

    @property
    def change_lines(self) -> list[str]:
        """One for each owner: `Maren: Hope 2 → 3`."""
        return [
            (f"{owner}: " if owner else "") + ", ".join(map(str, changes))
            for owner, changes in groupby(self.changes, key=lambda change: change.owner)
        ]

    @property
    def lines(self) -> list[str]:
        """All that follows the headline."""
        lines = [self.detail, self.narration, *self.change_lines, *self.remarks]
        return [line for line in lines if line]


class LogEntry(Value):
    at: Secret[AwareDatetime]
    encounter_id: Secret[int | None] = None
    receipt: Secret[Receipt]
    beats: Secret[tuple[StoryEvent, ...]] = ()
    public_beats: Public[tuple[StoryEvent, ...]] = ()
    """All that the players learnt by it. The receipt is never theirs to read."""

"""What a command did, in words, with the values before and after."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby

from pydantic import AwareDatetime, Field

from tracker.model.secrecy import Public, Secret
from tracker.model.story import Recap
from tracker.model.story_event import StoryEvent
from tracker.model.value import Id, Text, Value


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
    """One value, before and after: numbers for a counter, text for anything else."""

    owner_id: Id | None = None
    """A character or a combatant. None is the campaign."""
    counter: str = ""
    """The counter's key, if it is one."""
    before: int | str
    after: int | str
    owner: str = ""
    """The owner's label at the time."""
    what: str
    """The label of the counter, fact or field."""
    shown: tuple[str, str] | None = None
    """Text to show instead of the two values, such as `d8` and `d6`."""
    in_receipt: bool = True

    def __str__(self) -> str:
        return f"{self.what} {self.movement}".lstrip()

    @property
    def movement(self) -> str:
        return " → ".join(map(str, self.shown or (self.before, self.after)))


class Spend(Value):
    pool: str
    cost: int
    remainder: int


class Receipt(Value):
    title: str
    """Short, since it also names the undo step."""
    subject: str = ""
    lead: str = ""
    """What happened as a turn or a round passed, if the title does not say."""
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
    corrects: tuple[int, ...] = ()
    """The ids of the earlier log entries that this one strikes through."""

    def __str__(self) -> str:
        return "\n  ".join([self.headline, *self.lines])

    @property
    def headline(self) -> str:
        return f"{self.title}: {self.subject}" if self.subject else self.title

    @property
    def leading(self) -> "Receipt":
        """As the window heads it: by its lead, if it has one."""
        if not self.lead:
            return self
        when = self.title if self.subject in self.lead else self.headline
        return self.but(title=self.lead, subject=when, lead="")

    @property
    def reported(self) -> list[Change]:
        return [each for each in self.changes if each.in_receipt]

    @property
    def change_lines(self) -> list[str]:
        """One for each owner: `Maren: Hope 2 → 3`."""
        return [
            (f"{owner}: " if owner else "") + ", ".join(map(str, changes))
            for owner, changes in groupby(self.reported, key=lambda change: change.owner)
        ]

    @property
    def lines(self) -> list[str]:
        """All that follows the headline."""
        lines = [self.detail, self.narration, *self.change_lines, *self.remarks]
        return [line for line in lines if line]


class LogEntry(Value):
    id: Secret[int] = Field(ge=1)
    """Unique within its evening. An entry that amends another takes over its id."""
    at: Secret[AwareDatetime]
    encounter_id: Secret[int | None] = None
    receipt: Secret[Receipt]
    events: Secret[tuple[StoryEvent, ...]] = ()
    public_events: Public[tuple[StoryEvent, ...]] = ()
    """What the players learnt from this entry. They never see the receipt."""


def struck_ids(log: Sequence[LogEntry]) -> set[int]:
    """The entries that no longer count. Striking a correction restores what it struck."""
    struck: set[int] = set()
    for entry in reversed(log):
        if entry.receipt.corrects and entry.id not in struck:
            struck.update(entry.receipt.corrects)
    return struck

"""Runs every change to a campaign, and holds this evening's log and the undo history."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from enum import Enum
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from tracker.dice.rolling import DiceSource, NeedsDice
from tracker.engine.command import AnyCommand, Applied, apply
from tracker.engine.corrections import Correction, Played
from tracker.engine.differences import changes_between
from tracker.engine.story_diff import corrected_events, events_between, opening_events
from tracker.errors import RuleError
from tracker.model.campaign import CampaignT
from tracker.model.receipt import LogEntry, Receipt, ReceiptKind
from tracker.model.story import Audience
from tracker.model.story_event import StoryEvent


class UndoRedo(Enum):
    UNDO = "undo"
    REDO = "redo"


Request = AnyCommand | UndoRedo
"""All that a gesture or a quick line can ask for."""


class Step(Struct, Generic[CampaignT], frozen=True, eq=False, weakref=True):
    before: CampaignT
    after: CampaignT
    entry: LogEntry
    amended: LogEntry | None = None
    """The log entry whose place this one took."""

    @property
    def name(self) -> str:
        return self.entry.receipt.title


class Timeline(Generic[CampaignT]):
    def __init__(
        self,
        now: CampaignT,
        log: Iterable[LogEntry] = (),
        past: Iterable[Step[CampaignT]] = (),
        future: Iterable[Step[CampaignT]] = (),
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        """In `past` and in `future`, the step nearest to now comes last."""
        self.now = now
        self.log = list(log)
        self.past = list(past)
        self.future = list(future)
        self.clock = clock

    def preview(self, command: AnyCommand) -> Applied[CampaignT] | NeedsDice:
        """The command's result, without keeping it. It never rolls."""
        return self._apply(command)

    def run(self, request: Request, source: DiceSource | None = None) -> Receipt:
        """Runs a command, an undo or a redo. Any dice that are missing come from `source`."""
        if request is UndoRedo.UNDO:
            return self._undo()
        if request is UndoRedo.REDO:
            return self._redo()
        return self._do(request, source)

    def revise(self, request: Request) -> Receipt:
        """Runs it in place of the last step, which leaves no trace. A refusal changes nothing."""
        self._undo()
        try:
            receipt = self.run(request)
        except Exception:
            self._redo()
            raise
        self.future.clear()
        return receipt

    def next_step(self, direction: UndoRedo) -> Step[CampaignT]:
        steps = self.past if direction is UndoRedo.UNDO else self.future
        if not steps:
            raise RuleError(f"There is nothing to {direction.value}.")
        return steps[-1]

    def begin_evening(self) -> None:
        """Starts an empty log. Undo does not reach back past this point."""
        self.log, self.past, self.future = [], [], []
        self.now = self.now.on_a_new_evening()

    def return_to(self, earlier: "Timeline[CampaignT]") -> None:
        self.now, self.log = earlier.now, earlier.log
        self.past, self.future = earlier.past, earlier.future

    def _apply(
        self, command: AnyCommand, source: DiceSource | None = None
    ) -> Applied[CampaignT] | NeedsDice:
        if isinstance(command, Correction):
            command = replace(command, played=self._played())
        return apply(self._base_for(command), command, source)

    def _played(self) -> Played[CampaignT]:
        spans: dict[int, tuple[CampaignT, CampaignT]] = {}
        for step in self.past:
            if step.amended is None:
                spans[step.entry.id] = step.before, step.after
            elif first := spans.get(step.entry.id):
                spans[step.entry.id] = first[0], step.after
        return Played(self.log, spans)

    def _do(self, command: AnyCommand, source: DiceSource | None) -> Receipt:
        done = self._apply(command, source)
        if isinstance(done, NeedsDice):
            raise RuleError(f"Still needed: {done}.")
        if done.receipt.kind is ReceiptKind.EDIT and done.campaign == self.now:
            return done.receipt.but(remarks=(*done.receipt.remarks, "Nothing changed."))
        encounter = done.campaign.encounter or self.now.encounter
        amended = self.log[-1] if command.amends else None
        entry = LogEntry(
            id=amended.id if amended else self.log[-1].id + 1 if self.log else 1,
            at=self.clock(),
            encounter_id=encounter.id if encounter else None,
            receipt=done.receipt,
            events=self._events(command, done.campaign, Audience.GM),
            public_events=self._events(command, done.campaign, Audience.PLAYERS),
        )
        self._advance(Step(self.now, done.campaign, entry, amended))
        self.future.clear()
        return done.receipt

    def _events(
        self, command: AnyCommand, after: CampaignT, audience: Audience
    ) -> tuple[StoryEvent, ...]:
        before = self._base_for(command)
        is_first = len(self.log) == (1 if command.amends else 0)
        opening = opening_events(before, audience) if is_first else ()
        between = corrected_events if isinstance(command, Correction) else events_between
        return (*opening, *between(before, after, audience))

    def _base_for(self, command: AnyCommand) -> CampaignT:
        if not command.amends:
            return self.now
        for step in reversed(self.past):
            if step.amended is None:
                return step.before
        raise RuleError("That was too long ago to change now.")

    def _advance(self, step: Step[CampaignT]) -> None:
        if step.amended:
            self.log.pop()
        self.log.append(step.entry)
        self.past.append(step)
        self.now = step.after

    def _undo(self) -> Receipt:
        step = self.next_step(UndoRedo.UNDO)
        self.future.append(self.past.pop())
        self.log.pop()
        if step.amended:
            self.log.append(step.amended)
        self.now = step.before
        return _undo_redo_receipt("Undone", step, step.after, step.before)

    def _redo(self) -> Receipt:
        step = self.next_step(UndoRedo.REDO)
        self._advance(self.future.pop())
        return _undo_redo_receipt("Redone", step, step.before, step.after)


def _undo_redo_receipt(
    title: str, step: Step[CampaignT], start: CampaignT, end: CampaignT
) -> Receipt:
    return Receipt(title=title, subject=step.name, changes=changes_between(start, end))

"""Undo and redo as they are stored: differences that lead away from the present campaign."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from pydantic import ValidationError

from tracker.engine.timeline import Step
from tracker.errors import explain
from tracker.model.campaign import CampaignT
from tracker.model.receipt import LogEntry
from tracker.model.value import Value
from tracker.storage.errors import Fault
from tracker.storage.value_diff import Difference, changed_fields, with_fields

STEPS_KEPT = 100


class Undo(Value):
    """Takes back the last log entry."""

    fields: dict[str, Difference]
    amended: LogEntry | None = None
    """The entry that returns in its place."""


class Redo(Value):
    fields: dict[str, Difference]
    entry: LogEntry
    amends: bool = False
    """Whether the entry takes the place of the last one."""


# Every save stores the same steps again, so each step's difference is cached.
_undos: WeakKeyDictionary[Step[Any], Undo] = WeakKeyDictionary()
_redos: WeakKeyDictionary[Step[Any], Redo] = WeakKeyDictionary()


def as_undo(step: Step[Any]) -> Undo:
    if step not in _undos:
        _undos[step] = Undo(fields=changed_fields(step.after, step.before), amended=step.amended)
    return _undos[step]


def as_redo(step: Step[Any]) -> Redo:
    if step not in _redos:
        fields = changed_fields(step.before, step.after)
        _redos[step] = Redo(fields=fields, entry=step.entry, amends=step.amended is not None)
    return _redos[step]


def steps_back(
    now: CampaignT, log: Sequence[LogEntry], undos: Iterable[Undo]
) -> Iterator[Step[CampaignT]]:
    """The past, nearest step first."""
    entries = list(log)
    for index, undo in enumerate(undos):
        place = f"evening.undo[{index}]"
        if not entries:
            raise Fault(f"{place}: the log has no entry left to take back")
        step = Step(_reached(now, undo.fields, place), now, entries.pop(), undo.amended)
        entries += [undo.amended] if undo.amended else []
        now, _undos[step] = step.before, undo
        yield step


def steps_forward(
    now: CampaignT, log: Sequence[LogEntry], redos: Iterable[Redo]
) -> Iterator[Step[CampaignT]]:
    """The future, nearest step first."""
    last = log[-1] if log else None
    for index, redo in enumerate(redos):
        place = f"evening.redo[{index}]"
        if redo.amends and last is None:
            raise Fault(f"{place}: the log has no entry to amend")
        step = Step(
            now, _reached(now, redo.fields, place), redo.entry, last if redo.amends else None
        )
        now, last, _redos[step] = step.after, redo.entry, redo
        yield step


def _reached(start: CampaignT, fields: dict[str, Difference], place: str) -> CampaignT:
    try:
        reached: CampaignT = with_fields(start, fields, "campaign")
    except (Fault, ValidationError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise Fault(f"{place}: the step does not fit the campaign ({cause})") from None
    return reached

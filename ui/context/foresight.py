"""What a quick line would do, worded for a preview."""

from typing import Any

from tracker.engine.command import Applied
from tracker.engine.timeline import Request, Timeline, UndoRedo
from tracker.model.receipt import Receipt
from tracker.words import listed


def foreseen(timeline: Timeline[Any], request: Request, gesture: str) -> Receipt:
    """`gesture` is what would run it. A refusal raises `RuleError`."""
    if isinstance(request, UndoRedo):
        return Receipt(title=request.value.title(), subject=timeline.next_step(request).name)
    outcome = timeline.preview(request)
    if isinstance(outcome, Applied):
        return outcome.receipt
    dice = listed(dict.fromkeys(die.purpose for die in outcome.dice))
    return Receipt(title=f"{gesture} rolls the {dice}")

"""Tells play from bookkeeping, which the Table page's log leaves out."""

from tracker.model.receipt import LogEntry, ReceiptKind
from tracker.model.story_event import StoryTopic

_IN_PLAY = frozenset([StoryTopic.ADVERSARY, StoryTopic.CLOCK, StoryTopic.CHARACTER])


def is_bookkeeping(entry: LogEntry) -> bool:
    """An edit that moved no counter and changed nobody at the table, such as a rewording."""
    receipt = entry.receipt
    if receipt.kind is not ReceiptKind.EDIT or receipt.faces:
        return receipt.recap is not None
    moved = any(each.counter or each.owner_id for each in receipt.changes)
    return not moved and _IN_PLAY.isdisjoint(each.topic for each in entry.events)

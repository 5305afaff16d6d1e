"""Decides which backups to keep: many recent ones, and fewer old ones."""

from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from enum import StrEnum
from itertools import accumulate
from pathlib import Path

from msgspec import Struct

from tracker.limits import MEGABYTE


class Reason(StrEnum):
    ROUTINE = "routine"
    MIGRATION = "before migration"
    RESTORE = "before restore"


class Backup(Struct, frozen=True):
    path: Path
    taken: datetime
    reason: Reason
    serial: int = 0
    """Orders the backups, since the clock may have been wrong. Those of format 1 have none."""


MOST_BYTES = 300 * MEGABYTE
_ALWAYS_KEPT = 2
_MILESTONES_KEPT = 10
# How many periods keep their newest backup. Periods without one do not count, so a campaign
# that rests for a year loses nothing by it.
_PERIODS: tuple[tuple[int, Callable[[datetime], Hashable]], ...] = (
    (5, lambda taken: taken),
    (12, lambda taken: (taken.date(), taken.hour, taken.minute // 15)),
    (14, lambda taken: taken.date()),
    (12, lambda taken: taken.isocalendar()[:2]),
)


def worth_keeping(backups: Sequence[Backup], size: Callable[[Backup], int]) -> list[Backup]:
    """The backups to keep. `backups` must be sorted newest first."""
    wanted = {*[each for each in backups if each.reason is not Reason.ROUTINE][:_MILESTONES_KEPT]}
    for most, period in _PERIODS:
        newest: dict[Hashable, Backup] = {}
        for backup in backups:
            newest.setdefault(period(backup.taken), backup)
        wanted.update(list(newest.values())[:most])
    kept = [backup for backup in backups if backup in wanted]
    affordable = sum(total <= MOST_BYTES for total in accumulate(map(size, kept)))
    return kept[: max(affordable, _ALWAYS_KEPT)]

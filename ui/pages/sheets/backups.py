"""Browses a campaign's backups, and restores one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tracker.storage.backups import backups_of, contents
from tracker.storage.retention import Backup
from ui.context.drawer import Sheet
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.widgets.labels import label
from ui.widgets.layouts import column


def dated(backup: Backup) -> str:
    return f"{backup.taken.astimezone():%a %d %b %Y, %H:%M}"


class BackupsSheet(Sheet):
    def __init__(self, path: Path, restore: Callable[[Backup], None]) -> None:
        super().__init__("Backups")
        self._restore = restore
        self._backups = backups_of(path)
        self.view = CardView("Backups", gap=5)
        advice = "Click one to see what it holds. Restoring first backs up the campaign as it is."
        if not self._backups:
            advice = "None yet. They are taken by themselves as you play."
        self.set_body(column(label(advice, "muted", wrap=True), (self.view, 1)), scrolls=False)
        self._choose(next(iter(self._backups), None))

    def _choose(self, chosen: Backup | None) -> None:
        """Only the chosen one is read, since each is a whole campaign."""
        self.view.show_cards([self._card(each, each == chosen) for each in self._backups])

    def _card(self, backup: Backup, chosen: bool) -> RowCard:
        reason = backup.reason.capitalize()
        return RowCard(
            backup.path,
            dated(backup),
            f"{reason}. {contents(backup)}" if chosen else reason,
            click=partial(self._choose, backup),
            chips=(Chip("Restore", partial(self._restore, backup)),) if chosen else (),
            chosen=chosen,
        )

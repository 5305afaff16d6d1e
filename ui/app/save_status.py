"""Shows whether the campaign is saved, and offers to save a copy when saving fails."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from tracker.errors import UserError
from tracker.storage.campaign_file import SaveState
from tracker.storage.evenings import is_over
from ui.app.banner import Banner
from ui.context.game_context import AnyContext
from ui.widgets.actions import Action, Items
from ui.widgets.labels import set_role
from ui.widgets.layouts import column

_IDLE_CHECK_MS = 10 * 60 * 1000


class SaveStatus(QWidget):
    def __init__(self, context: AnyContext) -> None:
        super().__init__()
        self._store, self._file, self._footer = context.store, context.store.file, context.footer
        self.warning = Banner([Action("Save a copy…", self.save_copy)])
        self.notice = Banner()
        self.setLayout(column(self.warning, self.notice, gap=0))
        for notice in self._file.notices:
            self.notice.add(notice)
        self._store.saving.connect(self._show_saving)
        self._store.save_reported.connect(self._show_status, Qt.ConnectionType.QueuedConnection)
        self._idle = QTimer(self, interval=_IDLE_CHECK_MS)
        self._idle.timeout.connect(self._close_evening_if_idle)
        self._idle.start()

    def menu(self) -> Items:
        return [
            self.evening_action(),
            Action("Save a copy…", self.save_copy),
            Action("Pack into one zip…", self._pack),
        ]

    def evening_action(self) -> Action:
        if self._file.can_reopen_evening:
            return Action("Reopen the last evening", self._reopen_evening)
        return Action(
            "Close the evening", self.close_evening, enabled=bool(self._store.timeline.log)
        )

    def save_copy(self) -> bool:
        return self._write("Save a copy", "json", self._file.save_copy)

    def close_evening(self) -> None:
        evening = self._file.evening
        try:
            self._store.close_evening()
        except UserError as error:
            self.notice.add(str(error))
        else:
            self._footer.say(f"Evening {evening} is closed. Until you play on, it can be reopened.")

    def _reopen_evening(self) -> None:
        try:
            self._store.reopen_evening()
        except UserError as error:
            self.notice.add(str(error))
        else:
            self._footer.say(f"Evening {self._file.evening} is open again.")

    def may_close(self) -> bool:
        """Whether all is on disk, or the GM has chosen to leave without it."""
        from ui.app.unsaved_prompt import may_leave

        if self._file.flush():
            return True
        return may_leave(self, self.warning.message.text(), self.save_copy)

    def _pack(self) -> None:
        from tracker.storage.packing import pack

        def save_and_pack(archive: Path) -> None:
            self._file.save()
            pack(self._file.path, archive)

        self._write("Pack", "zip", save_and_pack)

    def _write(self, title: str, suffix: str, write: Callable[[Path], None]) -> bool:
        from ui.context.file_dialogs import file_to_write

        try:
            if not (path := file_to_write(self, title, self._store.now.name, suffix)):
                return False
            write(path)
        except UserError as error:
            self.notice.add(str(error))
            return False
        self._footer.say(f"Written to {path}")
        return True

    def _show_saving(self) -> None:
        if self.warning.isHidden():
            self._footer.saved.setText("Saving…")

    def _show_status(self, status: SaveState) -> None:
        self.warning.say(
            status.problem and f"{status.problem} You can play on; saving keeps trying."
        )
        if status.notice:
            self.notice.add(status.notice)
        text = "Not saved" if status.problem else "Saved" if status.saved else "Saving…"
        self._footer.saved.setText(text)
        set_role(self._footer.saved, "refusal" if status.problem else "muted")

    def _close_evening_if_idle(self) -> None:
        if is_over(self._store.timeline):
            self.close_evening()

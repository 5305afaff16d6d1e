"""Takes an announcement off the screen once it has been up for a while."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tracker.engine.public_view import PublicView
from tracker.model.last_action import LastAction

_STAYS_MS = 60_000


class FreshNews(QObject):
    """It tells actions apart by identity: two may read alike, and a renaming may reword one."""

    expired = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._up: LastAction | None = None
        self._old: LastAction | None = None
        self.timer = QTimer(self, singleShot=True, interval=_STAYS_MS)
        self.timer.timeout.connect(self._expire)

    def of(self, view: PublicView, action: LastAction | None) -> PublicView:
        """The view without old news. `action` is the campaign's last."""
        if view.announcement is None:
            return view
        if view.announcement.pending:  # unmarked, so that it does not rise anew once applied
            return replace(view, announcement=replace(view.announcement, pending=False))
        if action is self._old:
            return replace(view, announcement=None)
        if action is not self._up:
            self._up = action
            self.timer.start()
        return view

    def _expire(self) -> None:
        self._old, self._up = self._up, None
        self.expired.emit()

"""Takes an announcement off the screen once it has been up for a while."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tracker.engine.public_view import Announcement, PublicView

_STAYS_MS = 60_000


class FreshNews(QObject):
    expired = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._up: _News | None = None
        self._old: _News | None = None
        self.timer = QTimer(self, singleShot=True, interval=_STAYS_MS)
        self.timer.timeout.connect(self._expire)

    def of(self, view: PublicView, action: object) -> PublicView:
        """The view without old news. `action` tells a second roll from a first that reads alike."""
        if view.announcement is None or view.announcement.pending:
            return view
        news = _News(view.announcement, action)
        if news.repeats(self._old):
            return replace(view, announcement=None)
        if not news.repeats(self._up):
            self._up = news
            self.timer.start()
        return view

    def _expire(self) -> None:
        self._old, self._up = self._up, None
        self.expired.emit()


class _News:
    def __init__(self, announcement: Announcement, action: object) -> None:
        self._announcement, self._action = announcement, action

    def repeats(self, other: "_News | None") -> bool:
        return (
            other is not None
            and other._action is self._action
            and other._announcement == self._announcement
        )

"""Loads the log of every evening. Closed evenings are read once, in the background."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal

from tracker.model.story import Audience, Recap
from tracker.recap.bookkeeping import is_bookkeeping
from tracker.recap.drafting import draft_of, edited, recap_of
from tracker.recap.evening_log import EveningLog
from tracker.storage.evenings import evening_log_of
from ui.context.game_context import AnyContext
from ui.widgets.background import in_background

# One long read would compete with the window for the GIL, so read a few at a time.
_AT_ONCE = 4


class LogLoader(QObject):
    changed = Signal()
    chose = Signal()
    """Comes just before `changed`, when the GM has picked an evening or a scene."""

    def __init__(self, context: AnyContext, parent: QObject) -> None:
        super().__init__(parent)
        self._store = context.store
        self._closed: dict[int, EveningLog] = {}
        self._chosen: int | None = None
        self.scene_id: int | None = None
        """The chosen scene, within the chosen evening."""
        self._unread: set[int] = set()
        self.current = EveningLog(context.store.file.evening)

    @property
    def reading(self) -> bool:
        return bool(self._unread)

    @property
    def evening_logs(self) -> list[EveningLog]:
        return [*(self._closed[number] for number in sorted(self._closed)), self.current]

    @property
    def chosen(self) -> EveningLog:
        """Until play begins, the last evening, since tonight's recap would be empty."""
        usual = self.current.number - 1 if all(map(is_bookkeeping, self._store.timeline.log)) else 0
        return self._closed.get(self._chosen or usual, self.current)

    def choose(self, evening: int, scene_id: int | None = None) -> None:
        self._chosen, self.scene_id = evening, scene_id
        self.chose.emit()
        self.changed.emit()

    def catch_up(self, retry: bool = False) -> None:
        """With `retry`, files that could not be read are tried again."""
        store = self._store
        self.current = EveningLog.in_progress(store.file.evening, store.timeline.log, store.now)
        self._forget_reopened()
        read = {number for number, each in self._closed.items() if not (retry and each.problem)}
        idle = not self.reading
        self._unread |= set(range(1, store.file.evening)) - read
        if idle and self._unread:
            self._read_some()
        self.changed.emit()

    def is_edited(self, audience: Audience) -> bool:
        return bool(edited(self.evening_logs, self.chosen.number, audience))

    def recap(self, audience: Audience) -> Recap:
        party = self._store.game.public_view(self._store.now).party
        return recap_of(self.evening_logs, self.chosen, audience, party)

    def draft(self, audience: Audience) -> str:
        party = self._store.game.public_view(self._store.now).party
        return draft_of(self.evening_logs, self.chosen, audience, party)

    def _forget_reopened(self) -> None:
        self._closed = {n: e for n, e in self._closed.items() if n < self._store.file.evening}

    def _read_some(self) -> None:
        # The newest first, since an evening's edited recap lies in its own log or a later one.
        path, numbers = self._store.file.path, sorted(self._unread)[-_AT_ONCE:]
        in_background(self, lambda: [evening_log_of(path, each) for each in numbers], self._take)

    def _take(self, read: Future[list[EveningLog]]) -> None:
        evening_logs = {each.number: each for each in read.result()}
        self._closed |= evening_logs
        self._forget_reopened()
        self._unread -= evening_logs.keys()
        if self._unread:
            QTimer.singleShot(0, self, self._read_some)
        else:
            self.changed.emit()

"""Last evening's recap for the players, to open this one with."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from tracker.commands.story import ShowRecap
from tracker.model.story import Audience, Recap
from tracker.recap.drafting import recap_of
from tracker.recap.evening_log import EveningLog
from tracker.storage.evenings import evening_log_of
from ui import theme
from ui.context.game_context import AnyContext
from ui.widgets.background import in_background
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row, scrolling

_NOTHING = "Last evening left nothing to retell. You can write a recap on the Story page."


class Previously(QFrame):
    def __init__(self, context: AnyContext) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._store = context.store
        self._last: EveningLog | None = None
        self._recap: Recap | None = None
        self.text = label(style=theme.Type(15, serif=True), wrap=True)
        self._show = button("Show on the display", self._toggle)
        self._show.setEnabled(False)
        top = row(heading("Last evening, for the players"), None, self._show)
        body = scrolling(column(self.text, None))
        self.setLayout(column(top, (body, 1), margins=(14, 8, 10, 10)))
        self._store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._last = None  # it may have been reopened and closed again
        self._refresh()

    def _refresh(self) -> None:
        store, number = self._store, self._store.file.evening - 1
        if not (self.isVisible() and number):
            return
        if not (last := self._last) or last.number != number:
            in_background(self, partial(evening_log_of, store.file.path, number), self._take)
            return
        tonight = EveningLog.in_progress(number + 1, store.timeline.log, store.now)
        party = store.game.public_view(store.now).party
        self._recap = recap_of([last, tonight], last, Audience.PLAYERS, party)
        self.text.setText(last.problem or self._recap.text or _NOTHING)
        self._show.setEnabled(bool(self._recap.text))
        self._show.setText("Take it down" if self._is_shown else "Show on the display")

    def _take(self, read: Future[EveningLog]) -> None:
        self._last = read.result()
        self._refresh()

    @property
    def _is_shown(self) -> bool:
        shown = self._store.now.story.on_display
        return bool(shown and self._recap and shown.evening == self._recap.evening)

    def _toggle(self) -> None:
        self._store.try_apply(ShowRecap(None if self._is_shown else self._recap))

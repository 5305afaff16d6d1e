"""The outline of the whole story, one evening of it to read, and where it stands now."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.columns import Columns
from ui.pages.story.log_loader import LogLoader
from ui.pages.story.now_panel import NowPanel
from ui.pages.story.outline_panel import OutlinePanel
from ui.pages.story.reading_panel import ReadingPanel
from ui.widgets.actions import Action
from ui.widgets.layouts import row
from ui.widgets.panes import Pane


class StoryPage(QWidget):
    def __init__(
        self, context: AnyContext, editors: GameEditors, evening_action: Callable[[], Action]
    ) -> None:
        super().__init__()
        self._context = context
        self.log_loader = LogLoader(context, self)
        self.outline = OutlinePanel(self.log_loader)
        self.reading = ReadingPanel(context, editors, self.log_loader)
        self.now = NowPanel(context, evening_action)
        panes = (
            Pane("Outline", self.outline, 220, share=4),
            Pane("Evening", self.reading, 440, share=9),
            Pane("Now", self.now, 320, share=6),
        )
        columns = Columns("story", panes, context.preferences, gap=10)
        self.setLayout(row(columns, margins=(12, 10, 12, 0)))
        context.store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.now.refresh()
        self.log_loader.catch_up(retry=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves a field and keeps its text, so that `/` and undo work again."""
        event.setAccepted(event.key() == Qt.Key.Key_Escape)
        if event.isAccepted():
            self._context.focus_page()

    def _refresh(self) -> None:
        if self.isVisible():  # so that a long story does not slow a fight
            self.now.refresh()
            self.log_loader.catch_up()

"""The notes of the campaign, or of any scene or encounter, away from their own place."""

from tracker.model.story import ItemKey
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.notes.pane import NotesPane
from ui.widgets.layouts import column


class NotesSheet(Sheet):
    preferred_width = 560

    def __init__(
        self, context: AnyContext, editors: GameEditors, title: str, key: ItemKey | None
    ) -> None:
        super().__init__(title)
        self._key = key
        self.notes = NotesPane(context, editors)
        self.set_body(column(self.notes), scrolls=False)
        self.setFocusProxy(self.notes.view)
        context.store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.notes.follow([self._key])

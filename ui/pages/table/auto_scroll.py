"""Scrolls to a participant's card when they start to act or are targeted."""

from PySide6.QtCore import QObject

from ui.context.game_table import GameTable
from ui.paint.card_view import CardView


class AutoScroll(QObject):
    def __init__(self, table: GameTable, *views: CardView) -> None:
        super().__init__(views[0])
        self._table, self._views = table, views
        self._in_focus = table.in_focus()
        table.changed.connect(self._follow)

    def _follow(self) -> None:
        """Scrolls only to those newly in focus, so that the GM can scroll away afterwards."""
        earlier, self._in_focus = self._in_focus, self._table.in_focus()
        for participant_id in self._in_focus:
            for view in self._views if participant_id not in earlier else ():
                if view.isVisible() and not view.underMouse():  # no card moves under the cursor
                    view.scroll_to(participant_id)

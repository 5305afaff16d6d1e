"""A game's map beside the adversaries' cards, or in their place when both do not fit."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ui.context.preferences import Preferences
from ui.widgets.labels import button
from ui.widgets.layouts import column, holding, row

_ROOM_FOR_BOTH = 740
_LOWEST_MAP = 190
_CARDS_CHOSEN = "table/cards"


class MapAndCards(QWidget):
    def __init__(self, map_panel: QWidget, cards: QWidget, preferences: Preferences) -> None:
        """`map_panel` hides itself while there is no map."""
        super().__init__()
        self._map_panel, self._cards, self._preferences = map_panel, cards, preferences
        self._frame = holding(column(map_panel))
        self._frame.setMinimumHeight(_LOWEST_MAP)
        self.switch = button("", self._switch, hint="The map and the cards take turns here")
        """The caller adds this button to its own layout."""
        self.setLayout(row((self._frame, 5), (cards, 3)))
        map_panel.installEventFilter(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._arrange()
        return False

    def _switch(self) -> None:
        self._preferences.keep(_CARDS_CHOSEN, self._cards.isHidden())
        self._arrange()

    def _arrange(self) -> None:
        has_map, cards_chosen = (
            not self._map_panel.isHidden(),
            self._preferences.flag(_CARDS_CHOSEN),
        )
        taking_turns = has_map and self.width() < _ROOM_FOR_BOTH
        self._frame.setVisible(has_map and not (taking_turns and cards_chosen))
        self._cards.setVisible(cards_chosen or not taking_turns)
        self.switch.setText("Map" if cards_chosen else "Cards")
        self.switch.setVisible(taking_turns)

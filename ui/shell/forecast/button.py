"""Says in a few words how a fight will go, and opens the whole forecast."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton

from tracker.core.campaign import AnyCampaign
from tracker.core.reckoning import Reckoner
from ui.shell.desk import AnyDesk
from ui.widgets.plain import caption, set_role, set_tip

Fight = Callable[[], AnyCampaign | None]
"""The campaign with the fight in question running, if there is such a fight."""


class ForecastButton(QPushButton):
    def __init__(self, desk: AnyDesk, fight: Fight, prepared: bool = False) -> None:
        super().__init__("Forecast")
        self._desk, self._fight, self._prepared = desk, fight, prepared
        self.setAccessibleName("Forecast")
        self.setProperty("role", "link")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.open)
        desk.store.changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        game = self._desk.store.game
        if self.isVisible() and isinstance(game, Reckoner) and (campaign := self._fight()):
            reckoning = game.reckon(campaign)
            self.setText(caption(reckoning.headline))
            set_tip(self, reckoning.warning or "Open the forecast")
            set_role(self, "warning-link" if reckoning.warning else "link")

    def open(self) -> None:
        from ui.shell.forecast.sheet import ForecastSheet

        self._desk.drawer.open(ForecastSheet(self._desk, self._fight, self._prepared))

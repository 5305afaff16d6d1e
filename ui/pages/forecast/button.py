"""Says in a few words how a fight will go, and opens the whole forecast."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton

from tracker.api.exact_forecast import ExactForecast
from tracker.model.campaign import AnyCampaign
from ui.context.game_context import AnyContext
from ui.widgets.labels import caption, set_role, set_tip

Fight = Callable[[], AnyCampaign | None]
"""The campaign with the fight in question running, if there is such a fight."""


class ForecastButton(QPushButton):
    def __init__(self, context: AnyContext, fight: Fight, prepared: bool = False) -> None:
        super().__init__("Forecast")
        self._context, self._fight, self._prepared = context, fight, prepared
        self.setAccessibleName("Forecast")
        self.setProperty("role", "link")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.open)
        context.store.changed.connect(self.refresh)
        if not context.store.game.has_forecast:
            self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        game = self._context.store.game
        if self.isVisible() and isinstance(game, ExactForecast) and (campaign := self._fight()):
            exact = game.exact_forecast(campaign)
            self.setText(caption(exact.headline))
            set_tip(self, exact.warning or "Open the forecast")
            set_role(self, "warning-link" if exact.warning else "link")

    def open(self) -> None:
        from ui.pages.forecast.sheet import ForecastSheet

        self._context.drawer.open(ForecastSheet(self._context, self._fight, self._prepared))

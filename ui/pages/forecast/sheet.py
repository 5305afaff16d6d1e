"""The whole forecast. It follows the fight for as long as it is open."""

from PySide6.QtWidgets import QWidget

from tracker.api.exact_forecast import ExactForecast
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.pages.forecast.button import Fight
from ui.pages.forecast.exact import ExactPanel
from ui.pages.forecast.simulated import SimulatedPanel
from ui.widgets.layouts import column


class ForecastSheet(Sheet):
    def __init__(self, context: AnyContext, fight: Fight, prepared: bool) -> None:
        super().__init__("Forecast")
        self._fight, game = fight, context.store.game
        self.exact = (
            ExactPanel(context, game, prepared) if isinstance(game, ExactForecast) else None
        )
        self.simulated = SimulatedPanel(game)
        panels: list[QWidget] = [self.exact, self.simulated] if self.exact else [self.simulated]
        self.set_body(column(*panels, None, gap=18))
        context.store.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (campaign := self._fight()) is None:
            self.closed.emit()
            return
        if self.exact:
            self.exact.follow(campaign)
        self.simulated.follow(campaign)

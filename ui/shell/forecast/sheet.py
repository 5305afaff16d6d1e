"""The whole forecast. It follows the fight for as long as it is open."""

from PySide6.QtWidgets import QWidget

from tracker.core.reckoning import Reckoner
from ui.shell.desk import AnyDesk
from ui.shell.drawer import Sheet
from ui.shell.forecast.button import Fight
from ui.shell.forecast.exact import ExactPanel
from ui.shell.forecast.simulated import SimulatedPanel
from ui.widgets.layouts import column


class ForecastSheet(Sheet):
    def __init__(self, desk: AnyDesk, fight: Fight, prepared: bool) -> None:
        super().__init__("Forecast")
        self._fight, game = fight, desk.store.game
        self.exact = ExactPanel(desk, game, prepared) if isinstance(game, Reckoner) else None
        self.simulated = SimulatedPanel(game)
        panels: list[QWidget] = [self.exact, self.simulated] if self.exact else [self.simulated]
        self.set_body(column(*panels, None, gap=18))
        desk.store.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (campaign := self._fight()) is None:
            self.closed.emit()
            return
        if self.exact:
            self.exact.follow(campaign)
        self.simulated.follow(campaign)

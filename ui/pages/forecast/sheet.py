"""The whole forecast. It follows the fight for as long as it is open."""

from PySide6.QtWidgets import QWidget

from tracker.api.exact_forecast import ExactForecast
from tracker.commands.encounters import NextWave
from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.pages.forecast.button import Fight
from ui.pages.forecast.exact import ExactPanel
from ui.pages.forecast.simulated import SimulatedPanel
from ui.widgets.inputs import check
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
        self.waves = check("Include the later waves, as if all were there from the start")
        self.waves.toggled.connect(self._follow)
        self.set_body(column(self.waves, *panels, None, gap=18))
        context.store.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (campaign := self._fight()) is None:
            self.closed.emit()
            return
        self.waves.setVisible(bool(campaign.encounter and campaign.encounter.reserves))
        if self.waves.isChecked():
            try:
                campaign = _with_every_wave(campaign)
            except RuleError as refusal:
                self.waves.setChecked(False)
                self.complain(str(refusal))
        if self.exact:
            self.exact.follow(campaign)
        self.simulated.follow(campaign)


def _with_every_wave(campaign: AnyCampaign) -> AnyCampaign:
    while campaign.encounter and campaign.encounter.reserves:
        campaign = NextWave().carry_out(campaign, Dice()).campaign.normalized()
    return campaign

"""The simulated part of a forecast, which updates as results come in."""

from fractions import Fraction
from functools import cache

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from tracker.api.game import AnyGame
from tracker.errors import RuleError
from tracker.forecast.simulation import Simulation, Workers
from tracker.model.campaign import AnyCampaign
from tracker.words import counted
from ui import theme
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.charts import length_chart, percent
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row

_POLL_MS = 60
_SEED = 0  # so that the same fight always has the same forecast


@cache
def workers() -> Workers:
    return Workers()


class SimulatedPanel(QWidget):
    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game = game
        self._campaign: AnyCampaign | None = None
        self.simulation: Simulation | None = None
        self.progress = label(role="muted")
        self._stop = button("Stop", self.stop, "quiet")
        self._findings = Canvas("What the fights say", self._draw, grows=True)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._advance)
        top = row(heading("Played out"), None, self.progress, self._stop)
        tactic = label(game.tactics.statement, "muted", theme.SMALL, wrap=True)
        self.setLayout(column(top, self._findings, tactic))

    def follow(self, campaign: AnyCampaign) -> None:
        """Starts a new simulation if the campaign has changed, cancelling the old one."""
        if campaign == self._campaign:
            return
        self.stop()
        self._campaign, self.simulation = campaign, None
        try:
            self.simulation = Simulation(workers(), self._game, campaign, _SEED)
        except RuleError as refusal:
            self.progress.setText(str(refusal))
        else:
            self.progress.setText("Starting…")
            self._timer.start()
            self._stop.show()
        self._findings.redraw()

    def stop(self) -> None:
        self._timer.stop()
        self._stop.hide()
        if self.simulation:
            self.simulation.cancel()
            self.progress.setText(counted(self.simulation.played, "fight"))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.stop()

    def _advance(self) -> None:
        if (simulation := self.simulation) is None:
            return
        played = simulation.played
        try:
            simulation.advance()
        except RuleError as refusal:
            self.stop()
            self.progress.setText(str(refusal))
            return
        except BaseException:
            self.stop()  # or the same fault would be reported at every poll
            raise
        if simulation.played > played:
            self.progress.setText(f"{simulation.played} of {simulation.fights}")
            self._findings.redraw()
        if simulation.done:
            self.stop()

    def _draw(self, sketch: Sketch) -> None:
        if not self.simulation or not (report := self.simulation.report):
            return
        tactics, line = self._game.tactics, QRectF(0, 0, sketch.width, 28)
        wins = f"The party wins {percent(Fraction(report.party_wins))}"
        used = sketch.text(line, wins, theme.TITLE)
        margin = f"give or take {counted(round(report.margin * 100), 'point')}"
        sketch.text(line.adjusted(used + 10, 3, 0, 0), margin, theme.SMALL, Ink.MUTED)
        length, said = report.length, []
        if report.lengths:
            half, most = f"{length['median']} {tactics.length_unit}s", length["nine_in_ten"]
            said += [f"Half end within {half}, and nine in ten within {most}."]
        if report.endless:
            said += [
                f"{counted(report.endless, 'fight')} went on without end, and count as not won."
            ]
        sketch.height = 32 + sketch.paragraph(line.translated(0, 32), " ".join(said))
        length_chart(sketch, report.chances, tactics.length_unit)
        for name, risk in report.risks.items():
            row_area = QRectF(0, sketch.height + 4, sketch.width, 19)
            sketch.text(row_area.adjusted(0, 0, -sketch.width * 0.62, 0), name)
            bar = row_area.adjusted(sketch.width * 0.4, 6, -110, -5)
            parts.gauge(sketch, bar, round(risk * 100), round(risk * 100), 100, Ink.STRESS)
            sketch.text(row_area, f"{percent(Fraction(risk))} {tactics.risk}", align=RIGHT)
            sketch.height = row_area.bottom()

"""The exact part of a forecast, with suggestions for making the fight longer or shorter."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.api.exact_forecast import ExactForecast, ExactResult, Retuning
from tracker.model.campaign import AnyCampaign
from ui import theme
from ui.context.game_context import AnyContext
from ui.paint.canvas import Canvas
from ui.paint.charts import length_chart
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.inputs import Number
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column, row

_USUAL_LENGTH = 15


class ExactPanel(QWidget):
    def __init__(self, context: AnyContext, game: ExactForecast, prepared: bool) -> None:
        super().__init__()
        self._store, self._game, self._prepared = context.store, game, prepared
        self._campaign: AnyCampaign | None = None
        self._exact: ExactResult | None = None
        self._offers: Sequence[Retuning] = ()
        self.sentence = label(style=theme.STRONG, wrap=True)
        self.warning = label(role="refusal", wrap=True)
        self._assumptions = label(role="muted", style=theme.SMALL, wrap=True)
        self._chart = Canvas("Chance of each length", self._draw_chart, grows=True)
        self._length = Number("Wanted length", _USUAL_LENGTH, 1, 200)
        self._length.setSuffix(f" {context.store.game.tactics.length_unit}s")
        self._length.valueChanged.connect(self._make_offers)
        self._cards = Canvas("Offers", self._draw_offers, grows=True)
        wish = row(label("To make it about"), self._length, None)
        parts = heading("Worked out"), self.sentence, self.warning, self._chart, self._assumptions
        self.setLayout(column(*parts, wish, self._cards))

    def follow(self, campaign: AnyCampaign) -> None:
        self._campaign, self._exact = campaign, self._game.exact_forecast(campaign)
        self.sentence.setText(self._exact.sentence)
        self.warning.setText(self._exact.warning)
        self.warning.setVisible(bool(self._exact.warning))
        self._assumptions.setText(self._exact.assumptions)
        self._chart.redraw()
        self._make_offers()

    def _make_offers(self) -> None:
        if self._campaign:
            self._offers = self._game.retunings(self._campaign, self._length.value())
            self._cards.redraw()

    def _draw_chart(self, sketch: Sketch) -> None:
        if self._exact:
            unit = self._store.game.tactics.length_unit
            length_chart(sketch, self._exact.chances, unit)

    def _draw_offers(self, sketch: Sketch) -> None:
        area = QRectF(0, 0, sketch.width, 0)
        if not self._offers:
            advice = "No difficulties and thresholds give that. Try more or fewer adversaries."
            sketch.height = sketch.paragraph(area, advice, theme.SMALL, Ink.MUTED)
        for place, offer in enumerate(self._offers):
            command = offer.in_the_library if self._prepared else offer.on_the_table
            hint = "Changes the library's blocks" if self._prepared else "Changes this fight only"
            use = Chip(
                "Use",
                partial(self._store.try_apply, command),
                tip=hint,
                name=f"Use offer {place + 1}",
            )
            card = RowCard(place, offer.headline, offer.detail, chips=(use,))
            sketch.height += sketch.embed(card, area.translated(0, sketch.height)) + 5

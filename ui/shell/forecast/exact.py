"""The part of a forecast that is worked out exactly, and its offers of another pace."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.core.campaign import AnyCampaign
from tracker.core.reckoning import Reckoner, Reckoning, Retuning
from ui import theme
from ui.shell.desk import AnyDesk
from ui.theme import Ink
from ui.widgets.canvas import Canvas
from ui.widgets.charts import length_chart
from ui.widgets.entry_card import EntryCard
from ui.widgets.fields import Number
from ui.widgets.layouts import column, row
from ui.widgets.parts import Chip
from ui.widgets.plain import heading, label
from ui.widgets.sketch import Sketch

_USUAL_LENGTH = 15


class ExactPanel(QWidget):
    def __init__(self, desk: AnyDesk, game: Reckoner, prepared: bool) -> None:
        super().__init__()
        self._store, self._game, self._prepared = desk.store, game, prepared
        self._campaign: AnyCampaign | None = None
        self._reckoning: Reckoning | None = None
        self._offers: Sequence[Retuning] = ()
        self.sentence = label(style=theme.STRONG, wrap=True)
        self.warning = label(role="refusal", wrap=True)
        self._assumptions = label(role="muted", style=theme.SMALL, wrap=True)
        self._chart = Canvas("Chance of each length", self._draw_chart, grows=True)
        self._length = Number("Wanted length", _USUAL_LENGTH, 1, 200)
        self._length.setSuffix(f" {desk.store.game.tactics.length_unit}s")
        self._length.valueChanged.connect(self._make_offers)
        self._cards = Canvas("Offers", self._draw_offers, grows=True)
        wish = row(label("To make it about"), self._length, None)
        parts = heading("Worked out"), self.sentence, self.warning, self._chart, self._assumptions
        self.setLayout(column(*parts, wish, self._cards))

    def follow(self, campaign: AnyCampaign) -> None:
        self._campaign, self._reckoning = campaign, self._game.reckon(campaign)
        self.sentence.setText(self._reckoning.sentence)
        self.warning.setText(self._reckoning.warning)
        self.warning.setVisible(bool(self._reckoning.warning))
        self._assumptions.setText(self._reckoning.assumptions)
        self._chart.redraw()
        self._make_offers()

    def _make_offers(self) -> None:
        if self._campaign:
            self._offers = self._game.retunings(self._campaign, self._length.value())
            self._cards.redraw()

    def _draw_chart(self, sketch: Sketch) -> None:
        if self._reckoning:
            unit = self._store.game.tactics.length_unit
            length_chart(sketch, self._reckoning.chances, unit)

    def _draw_offers(self, sketch: Sketch) -> None:
        area = QRectF(0, 0, sketch.width, 0)
        if not self._offers:
            advice = "No difficulties and thresholds give that. Try more or fewer adversaries."
            sketch.height = sketch.paragraph(area, advice, theme.SMALL, Ink.MUTED)
        for place, offer in enumerate(self._offers):
            command = offer.in_the_library if self._prepared else offer.on_the_table
            hint = "Changes the library's blocks" if self._prepared else "Changes this fight only"
            use = Chip(
                "Use", partial(self._store.run, command), tip=hint, name=f"Use offer {place + 1}"
            )
            card = EntryCard(place, offer.headline, offer.detail, chips=(use,))
            sketch.height += sketch.embed(card, area.translated(0, sketch.height)) + 5

"""Shows the adversaries' cards, stacked in columns so that a whole fight is in sight."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, QShowEvent

from ui.paint.card_model import Card
from ui.paint.card_view import CardView
from ui.play.foe_card import FoeCard
from ui.play.foe_row import USUAL, whole_row
from ui.play.foe_stacks import Arrangement, ClosedCards, Measurements, arranged

_USUAL_COLUMN = 370
_MOST_STACKED = 40
"""More cards than this stand in a plain grid, where only those in sight are built."""


class FoeView(CardView):
    """Cards of any other kind than `FoeCard` stand in a plain grid."""

    def __init__(self) -> None:
        super().__init__("Adversaries", narrowest=_USUAL_COLUMN, gap=USUAL.gap)
        self._foes: Sequence[FoeCard] = ()
        self._measured: tuple[object, Measurements] = None, {}
        self._arranged: tuple[QSize, Arrangement] | None = None
        self._closed = ClosedCards()

    def show_cards(self, cards: Sequence[Card]) -> None:
        self._foes = [each for each in cards if isinstance(each, FoeCard)]
        if not self._foes or len(self._foes) > _MOST_STACKED:
            self.set_columns(None)
            super().show_cards(cards)
        elif self.isVisible():
            arrangement = self._arrangement()
            self.set_columns(len(arrangement.columns))
            super().show_cards(arrangement.stacks(self._foes, self._closed))

    def scroll_to(self, participant_id: int) -> None:
        if not self._foes:
            super().scroll_to(participant_id)
        titles = (r.title for each in self._foes for r in each.rows if r.key == participant_id)
        for title in titles:
            regions = {each.name: each for each in self.regions()}
            if region := regions.get(whole_row(title)) or regions.get(title):
                self.bring_into_view(region)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_again()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_again()

    def _show_again(self) -> None:
        if self._foes:
            self.show_cards(self._foes)

    def _arrangement(self) -> Arrangement:
        """Made anew only for another size or other foes, so that play moves no card sideways."""
        size = self.viewport().size()
        shape = size.width(), [(each.key, len(each.rows)) for each in self._foes]
        if shape != self._measured[0]:  # the height alone changes often, beside a map
            self._measured, self._arranged = (shape, {}), None
            self._closed.keep_only(self._foes)
        if not self._arranged or self._arranged[0] != size:
            usual = max(1, size.width() // _USUAL_COLUMN)
            widths = {count: self.width_in(count) for count in (usual, usual + 1, 1)}
            self._arranged = size, arranged(self._foes, widths, size.height(), self._measured[1])
        return self._arranged[1]

"""Scrolls to the cards of whoever has just come to act, or to be aimed at."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.shell.turns.fighter_card import FighterCard
from ui.widgets.card_view import CardView


class Spotlight:
    def __init__(self, beside: QWidget) -> None:
        self._beside = beside
        self._lit: Sequence[int] = ()

    def turn_on(self, fighter_ids: Sequence[int]) -> None:
        """Only newcomers are scrolled to, so that the GM can look elsewhere in the meantime."""
        earlier, self._lit = self._lit, fighter_ids
        for fighter_id in fighter_ids:
            if fighter_id not in earlier:
                self._show(fighter_id)

    def _show(self, fighter_id: int) -> None:
        for view in self._beside.window().findChildren(CardView):
            if view.isVisible() and not view.underMouse():  # no card moves under the cursor
                _scroll(view, fighter_id)


def _scroll(view: CardView, fighter_id: int) -> None:
    for row, card in enumerate(view.cards.cards):
        if isinstance(card, FighterCard) and card.key == fighter_id:
            for above in range(row + 1):  # the height of a card not yet drawn is only a guess
                view.sketch(view.cards.index(above))
            view.scrollTo(view.cards.index(row))

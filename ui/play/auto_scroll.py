"""Scrolls to the cards of whoever has just come to act, or to be aimed at."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.paint.card_view import CardView
from ui.play.participant_card import ParticipantCard


class AutoScroll:
    def __init__(self, beside: QWidget) -> None:
        self._beside = beside
        self._lit: Sequence[int] = ()

    def turn_on(self, participant_ids: Sequence[int]) -> None:
        """Only newcomers are scrolled to, so that the GM can look elsewhere in the meantime."""
        earlier, self._lit = self._lit, participant_ids
        for participant_id in participant_ids:
            if participant_id not in earlier:
                self._show(participant_id)

    def _show(self, participant_id: int) -> None:
        for view in self._beside.window().findChildren(CardView):
            if view.isVisible() and not view.underMouse():  # no card moves under the cursor
                _scroll(view, participant_id)


def _scroll(view: CardView, participant_id: int) -> None:
    for row, card in enumerate(view.cards.cards):
        if isinstance(card, ParticipantCard) and card.key == participant_id:
            for above in range(row + 1):  # the height of a card not yet drawn is only a guess
                view.sketch(view.cards.index(above))
            view.scrollTo(view.cards.index(row))

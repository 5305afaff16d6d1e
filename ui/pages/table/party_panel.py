"""The column of party cards."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ui.context.game_context import AnyContext
from ui.context.game_table import GameTable
from ui.pages.table.bench import BenchStrip
from ui.pages.table.folds import Folds
from ui.paint.card_view import CardView
from ui.paint.sketch import Sketch
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, holding, row


class PartyPanel(QWidget):
    """Cards start folded when the party would not fit open; the GM's own choice then stands."""

    def __init__(
        self, context: AnyContext, table: GameTable, new_character: Callable[[], None]
    ) -> None:
        super().__init__()
        self._store, self._table = context.store, table
        self._folds = Folds(context.preferences, context.store.file.path)
        self._crowded = False
        self._fitted: object = None
        self.view = CardView("Party", gap=6)
        actions = [button(each.title, each.run, "quiet") for each in table.party_actions()]
        adding = button("+ New", new_character, "quiet", "A new character")
        advice = "Nobody yet. Drop a character sheet on this window, or make one here."
        first = button("New character", new_character)
        self._empty = holding(column(label(advice, "muted", wrap=True), row(first, None)))
        self._top = row(heading("Party"), None, *actions, adding, gap=0, margins=(0, 0, 6, 0))
        self._bench = BenchStrip(context)
        self.setLayout(column(self._top, self._empty, (self.view, 1), self._bench, gap=4))
        context.store.changed.connect(self._fit)
        table.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def fits(self, height: int, folded: bool) -> bool:
        """Whether every card would be in sight, if the panel had that height."""
        room: float = self._room_in(height)
        for character in self._store.now.party:
            sketch = Sketch(self.view.card_width)
            self._table.party_card(character, folded, self._fold).draw(sketch)
            if (room := room - sketch.height - self.view.gap) < 0:
                return False
        return True

    def _room_in(self, height: int) -> int:
        bench = 0 if self._bench.isHidden() else self._bench.sizeHint().height()
        return height - self._top.sizeHint().height() + self.view.gap - 4 - bench

    def _fit(self) -> None:
        party = self._store.now.party
        shape = self._room_in(self.height()), [(each.id, len(each.readings())) for each in party]
        if shape == self._fitted or not self.isVisible():
            return  # so that no card folds, or moves, in the course of a fight
        self._fitted = shape
        self._crowded = len(party) > 1 and not self.fits(self.height(), folded=False)
        self._refresh()

    def _folded(self, character_id: int) -> bool:
        return self._folds.chosen.get(character_id, self._crowded)

    def _fold(self, character_id: int) -> None:
        self._folds.choose(character_id, not self._folded(character_id))
        self._refresh()

    def _refresh(self) -> None:
        party = self._store.now.party
        self.view.show_cards(
            [self._table.party_card(c, self._folded(c.id), self._fold) for c in party]
        )
        self._empty.setVisible(not party)

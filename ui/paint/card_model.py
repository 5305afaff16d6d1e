"""A list of cards as a Qt model. It matches cards by key, and never resets."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ui.paint.sketch import Drawing

AnyIndex = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Card(Drawing, Protocol):
    """A frozen value: two equal cards look alike, so an unchanged one is not drawn again."""

    @property
    def key(self) -> Hashable: ...

    @property
    def title(self) -> str: ...


class CardModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.cards: list[Card] = []

    def rowCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        shown = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self.cards[index.row()].title if shown and index.isValid() else None

    def follow(self, cards: Sequence[Card]) -> None:
        wanted = {card.key for card in cards}
        for row in reversed(range(len(self.cards))):
            if self.cards[row].key not in wanted:
                self.beginRemoveRows(_ROOT, row, row)
                del self.cards[row]
                self.endRemoveRows()
        held = {card.key for card in self.cards}
        for row, card in enumerate(cards):
            if card.key not in held:
                self.beginInsertRows(_ROOT, row, row)
                self.cards.insert(row, card)
                self.endInsertRows()
                continue
            if self.cards[row].key != card.key:
                self._move_up(card.key, row)
            if self.cards[row] != card:
                self.cards[row] = card
                changed = self.createIndex(row, 0)  # `index` would call back to count the rows
                self.dataChanged.emit(changed, changed)

    def _move_up(self, key: Hashable, row: int) -> None:
        source = next(at for at in range(row, len(self.cards)) if self.cards[at].key == key)
        self.beginMoveRows(_ROOT, source, source, _ROOT, row)
        self.cards.insert(row, self.cards.pop(source))
        self.endMoveRows()

"""Shows a `CardModel` in as many columns as fit."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QModelIndex, QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from ui.widgets.card_model import AnyIndex, Card, CardModel
from ui.widgets.pointer import Pointer
from ui.widgets.sketch import Sketch, Spot


class CardDelegate(QStyledItemDelegate):
    def __init__(self, view: "CardView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        if not self._view.isVisible():
            return QSize(1, 1)  # its width is not yet known, and it is laid out again when shown
        return QSize(
            self._view.column_width, round(self._view.sketch(index).height) + self._view.gap
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        painter.save()
        painter.translate(option.rect.topLeft())
        self._view.sketch(index).paint(painter)
        painter.restore()


class CardView(QListView):
    def __init__(self, name: str, narrowest: int | None = None, gap: int = 8) -> None:
        """With `narrowest`, cards stand side by side in columns at least that wide."""
        super().__init__()
        self.gap = gap
        self._narrowest = narrowest
        self._sketches: dict[Hashable, tuple[Card, Sketch]] = {}
        self.cards = CardModel(self)
        self.setModel(self.cards)
        self.setItemDelegate(CardDelegate(self))
        self.setAccessibleName(name)
        if narrowest:
            self.setFlow(QListView.Flow.LeftToRight)
            self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Its room is always kept, so that no card moves when scrolling becomes possible.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._mark_scroll_bar)
        self._mark_scroll_bar()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoScroll(False)
        self._pointer = Pointer(self.viewport(), self.spots)

    @property
    def column_width(self) -> int:
        room = self.viewport().width()
        return (room - 1) // max(1, room // self._narrowest) if self._narrowest else room

    @property
    def card_width(self) -> int:
        return self.column_width - (self.gap if self._narrowest else 0)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self.cards.follow(cards)
        self._sketches = {c.key: self._sketches[c.key] for c in cards if c.key in self._sketches}

    def sketch(self, index: AnyIndex) -> Sketch:
        card = self.cards.cards[index.row()]
        drawn, sketch = self._sketches.get(card.key, (None, None))
        if sketch is None or drawn is not card or sketch.width != self.card_width:
            earlier, sketch = sketch, Sketch(self.card_width)
            card.draw(sketch)
            if earlier and earlier.width == sketch.width and earlier.height != sketch.height:
                self.scheduleDelayedItemsLayout()
            self._sketches[card.key] = card, sketch
        return sketch

    def spots(self, near: QPointF | None = None) -> list[Spot]:
        if near is None:
            indexes = [self.cards.index(row) for row in range(self.cards.rowCount())]
        else:
            indexes = [self.indexAt(near.toPoint())]
        return [
            spot._replace(rect=spot.rect.translated(self.visualRect(index).topLeft()))
            for index in filter(QModelIndex.isValid, indexes)
            for spot in self.sketch(index).spots
        ]

    def bring_into_view(self, spot: Spot) -> None:
        bar = self.verticalScrollBar()
        below = max(0, spot.rect.bottom() + 12 - self.viewport().height())
        bar.setValue(round(bar.value() + min(0, spot.rect.top() - 12) + below))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scheduleDelayedItemsLayout()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 24)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(24)

    def dataChanged(self, first: AnyIndex, last: AnyIndex, roles: Sequence[int] = ()) -> None:
        # The base class would lay out and repaint every card. This way, one that is out of
        # sight is not even drawn until it is scrolled to.
        self.update(first)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            self._pointer.paint(painter, self.hasFocus())

    def focusInEvent(self, event: object) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: object) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._pointer.key(event))
        if event.isAccepted() and (spot := self._pointer.focused):
            self.bring_into_view(spot)
            self.setAccessibleDescription(f"{spot.name}. {spot.tip}")

    def _mark_scroll_bar(self) -> None:
        bar = self.verticalScrollBar()
        if bar.property("idle") != (bar.maximum() == 0):
            bar.setProperty("idle", bar.maximum() == 0)
            bar.style().unpolish(bar)
            bar.style().polish(bar)

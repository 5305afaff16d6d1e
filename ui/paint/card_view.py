"""Shows a `CardModel` in as many columns as fit."""

from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QModelIndex, QPointF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import (
    QAbstractSlider,
    QListView,
    QScrollBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ui.paint.card_model import AnyIndex, Card, CardModel
from ui.paint.picture_cache import LatePictures
from ui.paint.pointer import Pointer
from ui.paint.repainting import changes, clip_for, region_of
from ui.paint.sketch import HitRegion, Sketch

_Scroll = QAbstractSlider.SliderAction
_SCROLLS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_Up: _Scroll.SliderSingleStepSub,
    Qt.Key.Key_Down: _Scroll.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: _Scroll.SliderPageStepSub,
    Qt.Key.Key_PageDown: _Scroll.SliderPageStepAdd,
    Qt.Key.Key_Home: _Scroll.SliderToMinimum,
    Qt.Key.Key_End: _Scroll.SliderToMaximum,
}


class CardDelegate(QStyledItemDelegate):
    def __init__(self, view: "CardView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        return self._view.size_of(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        painter.save()
        if (part := self._view.repainting) is not None:
            painter.setClipRegion(part)
        painter.translate(option.rect.topLeft())
        self._view.sketch(index).paint(painter)
        painter.restore()


class CardView(QListView):
    def __init__(self, name: str, narrowest: int | None = None, gap: int = 8) -> None:
        """With `narrowest`, cards stand side by side in columns at least that wide."""
        super().__init__()
        self.gap = gap
        self.repainting: QRegion | None = None
        """The part that is being painted, unless that is the whole."""
        self._narrowest = narrowest
        self._set_columns: int | None = None
        self._sketches: dict[Hashable, tuple[Card, Sketch]] = {}
        self._cards_will_move = False
        self._usual_height, self._cell_width = 1.0, 1
        # If Qt created these, PySide would load every widget class to identify them.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(QScrollBar())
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
        # Always reserve the scroll bar's width, so that no card moves when it appears.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._mark_scroll_bar)
        self._mark_scroll_bar()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoScroll(False)
        self.pointer = Pointer(self.viewport(), self.regions, self)
        self.pointer.moved.connect(self.bring_into_view)
        self._late_pictures = LatePictures(self)
        self._late_pictures.arrived.connect(self._show_pictures)

    @property
    def _columns(self) -> int:
        fitting = max(1, self.viewport().width() // self._narrowest) if self._narrowest else 1
        return self._set_columns or fitting

    @property
    def card_width(self) -> int:
        return self.width_in(self._columns)

    def width_in(self, columns: int) -> int:
        """A card's width if there were so many columns."""
        room = self.viewport().width()
        if not self._narrowest:
            return room
        return (room - 1) // columns - self.gap * (columns > 1)

    def set_columns(self, count: int | None) -> None:
        """With None, there are as many as fit."""
        if count != self._set_columns:
            self._set_columns = count
            self.scheduleDelayedItemsLayout()

    def show_cards(self, cards: Sequence[Card]) -> None:
        if cards == self.cards.cards:
            return
        self.cards.follow(cards)
        self._sketches = {c.key: self._sketches[c.key] for c in cards if c.key in self._sketches}
        self._draw_those_in_sight()
        self.pointer.revision += 1

    def size_of(self, row: int) -> QSize:
        """A card that has yet to be scrolled to is not drawn, so its height is a guess."""
        _, sketch = self._sketches.get(self.cards.cards[row].key, (None, None))
        height = sketch.height if sketch else self._usual_height
        return QSize(self._cell_width, round(height) + self.gap)

    def sketch(self, index: AnyIndex) -> Sketch:
        return self._sketch_of(index.row(), self.card_width)

    def regions(self, near: QPointF | None = None) -> list[HitRegion]:
        indexes = self._all_drawn() if near is None else [self.indexAt(near.toPoint())]
        return self._placed(indexes, lambda sketch: sketch.regions)

    def read_aloud(self) -> list[HitRegion]:
        return self._placed(self._all_drawn(), Sketch.read_aloud)

    def bring_into_view(self, region: HitRegion) -> None:
        bar = self.verticalScrollBar()
        below = max(0, region.rect.bottom() + 12 - self.viewport().height())
        bar.setValue(round(bar.value() + min(0, region.rect.top() - 12) + below))

    def scroll_to(self, participant_id: int) -> None:
        for row, card in enumerate(self.cards.cards):
            if card.key == participant_id:
                for above in range(row + 1):  # the height of a card not yet drawn is only a guess
                    self.sketch(self.cards.index(above))
                self.scrollTo(self.cards.index(row))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scheduleDelayedItemsLayout()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 96)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # so that it shrinks before its parent has to scroll

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(24)

    def doItemsLayout(self) -> None:
        self._draw_those_in_sight()
        self._cards_will_move = False
        super().doItemsLayout()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self._draw_those_in_sight()
        if self.hasFocus():  # or the focus ring would scroll with the cards
            self.viewport().update()

    def dataChanged(self, first: AnyIndex, last: AnyIndex, roles: Sequence[int] = ()) -> None:
        """The base class would lay out and repaint every card."""

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = event.region() == QRegion(self.viewport().rect())
        self.repainting = None if whole else clip_for(event.region())
        # At a scale such as 125%, a pixel on the edge is shared with the next card.
        with self._late_pictures.watching():
            super().paintEvent(QPaintEvent(event.rect().adjusted(-1, -1, 1, 1)))
        with QPainter(self.viewport()) as painter:
            self.pointer.paint(painter)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.pointer.arrive(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.pointer.key(event):
            return
        if event.key() in _SCROLLS:  # for cards that are only read, such as the log's
            self.verticalScrollBar().triggerAction(_SCROLLS[event.key()])
        else:
            event.ignore()

    def _all_drawn(self) -> list[QModelIndex]:
        """Draws every card, so that no position depends on a guessed height."""
        width, rows = self.card_width, range(len(self.cards.cards))
        for row in rows:
            self._sketch_of(row, width)
        return [self.cards.index(row) for row in rows]

    def _placed(
        self, indexes: Sequence[QModelIndex], regions_of: Callable[[Sketch], list[HitRegion]]
    ) -> list[HitRegion]:
        corners = ((each, self.visualRect(each).topLeft()) for each in indexes if each.isValid())
        return [
            region.moved(at) for each, at in corners for region in regions_of(self.sketch(each))
        ]

    def _draw_those_in_sight(self) -> None:
        """Also draws the cards above them, so that scrolling back moves no card."""
        width, columns = self.card_width, self._columns
        self._cell_width = width + self.gap * (columns > 1)
        if not self.isVisible():
            return  # its width is not yet known, and it is laid out again when shown
        room: float = (self.verticalScrollBar().value() + self.viewport().height()) * columns
        for row in range(len(self.cards.cards)):
            if room <= 0 and row % columns == 0:
                break
            room -= self._sketch_of(row, width).height + self.gap

    def _sketch_of(self, row: int, width: int) -> Sketch:
        card = self.cards.cards[row]
        drawn, earlier = self._sketches.get(card.key, (None, None))
        if earlier and drawn is card and earlier.width == width:
            return earlier
        sketch = Sketch(width)
        card.draw(sketch)
        self._sketches[card.key] = card, sketch
        self._usual_height = sketch.height
        if not earlier or (earlier.width, earlier.height) != (width, sketch.height):
            self._cards_will_move = True
            self.scheduleDelayedItemsLayout()
        elif self._cards_will_move or self.hasFocus():  # the focus ring may have moved too
            self.viewport().update()
        elif patches := changes(earlier.strokes, sketch.strokes):
            corner = self.visualRect(self.cards.index(row)).topLeft()
            self.viewport().update(region_of(patches, QTransform()).translated(corner))
        return sketch

    def _show_pictures(self) -> None:
        self.viewport().update()

    def _mark_scroll_bar(self) -> None:
        bar = self.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)  # the style sheet then hides its handle

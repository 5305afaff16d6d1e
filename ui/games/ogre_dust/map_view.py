"""Zooms and pans the map, and turns the mouse into squares."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from tracker.games.ogre_dust.terrain import Square, distance
from ui.games.ogre_dust.map_items import SIDE, TokenItem, rect_of, square_at
from ui.games.ogre_dust.map_scene import MapScene

_ZOOMS = 0.06, 3.0


class MapView(QGraphicsView):
    pointed = Signal(object)
    clicked = Signal(object)
    asked = Signal(int, QPoint)
    """A right click on a token, with its place on the screen."""
    lifted = Signal(int)
    dropped = Signal(int, object, bool)
    """A token, its new square, and whether Shift was down."""
    stroked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.map = MapScene(self)
        self.painting = False
        self.dragging = False
        self._fitted = True
        self._pressed: QPoint | None = None
        self._held: int | None = None
        self._pointed: Square | None = None
        self._stroke: list[Square] = []
        self.setScene(self.map)
        self.setAccessibleName("Map")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the dice
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.map.sceneRectChanged.connect(self.fit)

    def point_of(self, square: Square) -> QPoint:
        return self.mapFromScene(rect_of(square).center())

    def fit(self) -> None:
        self._fitted = True
        self.fitInView(self.map.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
        self.resetCachedContent()

    def zoom(self, factor: float, at: QPoint | None = None) -> None:
        """What lies under `at` stays there."""
        at, now = at or self.viewport().rect().center(), self.transform().m11()
        anchor, factor = self.mapToScene(at), min(max(now * factor, _ZOOMS[0]), _ZOOMS[1]) / now
        self._fitted = False
        self.scale(factor, factor)
        self._pan(at - self.mapFromScene(anchor))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self._square(event)
        who = self.map.on_square.get(square)
        if event.button() == Qt.MouseButton.RightButton:
            if who:
                self.asked.emit(who.id, event.globalPosition().toPoint())
            return
        self._pressed = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton:
            if self.painting:
                self._extend_stroke(square)
            elif who:
                self._held = who.id

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        square, position = self._square(event), event.position().toPoint()
        if self._stroke:
            self._extend_stroke(square)
        elif self._pressed is not None:
            self._drag(self._pressed, position)
        if square != self._pointed:
            self._pointed = square
            self.pointed.emit(square)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        square, held, stroke, dragged = self._square(event), self._held, self._stroke, self.dragging
        self._pressed, self._held, self._stroke, self.dragging = None, None, [], False
        if stroke:
            self.map.show_stroke([])
            self.stroked.emit(tuple(s for s in dict.fromkeys(stroke) if s in self.map.board.ground))
        elif not dragged:
            self.clicked.emit(square)
        elif held in self.map.tokens:
            self.dropped.emit(
                held, square, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            )

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.pointed.emit(None)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:  # the theme, which the caches know nothing of
            self.resetCachedContent()
            for token in self.map.tokens.values():
                token.update()

    def _drag(self, pressed: QPoint, position: QPoint) -> None:
        if not self.dragging:
            if (position - pressed).manhattanLength() < QApplication.startDragDistance() / 2:
                return
            self.dragging = True
            if self._held in self.map.tokens:
                self.lifted.emit(self._held)
        token: TokenItem | None = self.map.tokens.get(self._held or 0)
        if token:
            token.setZValue(5)
            token.setPos(self.mapToScene(position) - QPointF(SIDE / 2, SIDE / 2))
        else:
            self._pan(position - pressed)
            self._pressed = position

    def _pan(self, by: QPoint) -> None:
        for bar, step in (self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y()):
            bar.setValue(bar.value() - step)

    def _extend_stroke(self, square: Square) -> None:
        self._stroke += _line(self._stroke[-1], square) if self._stroke else [square]
        self.map.show_stroke(list(dict.fromkeys(self._stroke)))

    def _square(self, event: QMouseEvent) -> Square:
        return square_at(self.mapToScene(event.position().toPoint()))


def _line(start: Square, end: Square) -> Iterator[Square]:
    """The squares that a quick hand skips between two mouse events."""
    steps = distance(start, end)
    for step in range(1, steps + 1):
        x, y = (a + round((b - a) * step / steps) for a, b in zip(start, end, strict=True))
        yield x, y

"""Turns mouse and key events into signals about squares of the map."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from tracker.model.grid import Square, between, distance
from ui.map.items import SIDE, rect_of, square_at
from ui.map.scene import MapScene
from ui.map.zooming_view import ZoomingView

MENU_KEYS = Qt.Key.Key_Menu, Qt.Key.Key_F10
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class MapView(ZoomingView):
    """Where a signal ends in a bool, that tells whether Shift was down."""

    pointed = Signal(object)
    clicked = Signal(object, bool)
    stepped = Signal(object, bool)
    """An arrow key has moved the cursor."""
    asked = Signal(int, QPoint)
    """A token's menu was requested, at this screen position."""
    lifted = Signal(int)
    dropped = Signal(int, object, bool)
    stroked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.map_scene = MapScene(self)
        self.painting = False
        self.dragging = False
        self.cursor_square: Square = 0, 0
        self._corner: Square | None = None
        self._pressed: QPoint | None = None
        self._held: int | None = None
        self._pointed: Square | None = None
        self._stroke: list[Square] = []
        self.setScene(self.map_scene)
        self.setAccessibleName("Map")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take focus
        self.viewport().setMouseTracking(True)
        self.map_scene.sceneRectChanged.connect(self.fit)

    def point_of(self, square: Square) -> QPoint:
        return self.mapFromScene(rect_of(square).center())

    def move_cursor(self, square: Square, corner: Square | None = None) -> None:
        """Keeps the cursor on the map. With a `corner`, marks the rectangle between them."""
        width, height = self.map_scene.map.size
        square = min(max(square[0], 0), width - 1), min(max(square[1], 0), height - 1)
        if square != self.cursor_square:
            self.ensureVisible(rect_of(square), 0, 0)
        self.cursor_square, self._corner = square, corner
        self.map_scene.show_cursor(square if self.hasFocus() else None)
        self.map_scene.show_stroke(between(corner, square) if corner else self._stroke)
        self.setAccessibleDescription(", ".join(self.map_scene.describe(square)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the map does not use are passed on to the dice tray."""
        square, key = self.cursor_square, event.key()
        if step := ARROWS.get(key):
            corner = (self._corner or square) if self.painting and _shifted(event) else None
            self.move_cursor((square[0] + step[0], square[1] + step[1]), corner)
            self.stepped.emit(self.cursor_square, _shifted(event))
        elif key == Qt.Key.Key_Space and self.painting:
            self.stroked.emit(tuple(between(self._corner or square, square)))
            self.move_cursor(square)
        elif key == Qt.Key.Key_Space:
            self.clicked.emit(square, _shifted(event))
        elif key in MENU_KEYS and (who := self.map_scene.on_square.get(square)):
            self.asked.emit(who.id, self.mapToGlobal(self.point_of(square)))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._show_focus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._show_focus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self._square(event)
        who = self.map_scene.on_square.get(square)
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
            self.map_scene.show_stroke([])
            self.stroked.emit(
                tuple(s for s in dict.fromkeys(stroke) if s in self.map_scene.map.ground)
            )
        elif not dragged:
            self.clicked.emit(square, _shifted(event))
        elif held in self.map_scene.tokens:
            self.dropped.emit(held, square, _shifted(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.pointed.emit(None)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:  # a new theme makes the caches stale
            self.resetCachedContent()
            for token in self.map_scene.tokens.values():
                token.update()

    def _show_focus(self) -> None:
        self.move_cursor(self.cursor_square)
        self.pointed.emit(None)

    def _drag(self, pressed: QPoint, position: QPoint) -> None:
        if not self.dragging:
            if (position - pressed).manhattanLength() < QApplication.startDragDistance() / 2:
                return
            self.dragging = True
            if self._held in self.map_scene.tokens:
                self.lifted.emit(self._held)
        if token := self.map_scene.tokens.get(self._held or 0):
            token.setZValue(5)
            token.setPos(self.mapToScene(position) - QPointF(SIDE / 2, SIDE / 2))
        else:
            self.pan(position - pressed)
            self._pressed = position

    def _extend_stroke(self, square: Square) -> None:
        self._stroke += _line(self._stroke[-1], square) if self._stroke else [square]
        self.map_scene.show_stroke(list(dict.fromkeys(self._stroke)))

    def _square(self, event: QMouseEvent) -> Square:
        return square_at(self.mapToScene(event.position().toPoint()))


def _shifted(event: QKeyEvent | QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)


def _line(start: Square, end: Square) -> Iterator[Square]:
    """The squares that a fast drag skips between two mouse events."""
    steps = distance(start, end)
    for step in range(1, steps + 1):
        x, y = (a + round((b - a) * step / steps) for a, b in zip(start, end, strict=True))
        yield x, y

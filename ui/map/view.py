"""Turns the mouse and the keys into the same few gestures, for whichever tool is in hand."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from tracker.model.area import middle
from tracker.model.grid import Point, Square, square_at
from ui.map.geometry import brackets, point_at, rect_of
from ui.map.tools.tool import Drag, Tool
from ui.map.zooming_view import ZoomingView
from ui.theme import Ink
from ui.widgets.labels import announce
from ui.widgets.tab_order import BY_TAB

MENU_KEYS = Qt.Key.Key_Menu, Qt.Key.Key_F10
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class GestureView(ZoomingView):
    """Space is a click on the cursor's square. Shift and arrows are a drag, which Space ends."""

    tool: Tool
    """The editor sets it before the view is shown."""
    described = Signal(str)
    """What the tool says of the place under the mouse or the cursor."""
    asked = Signal(object, QPoint)
    """The menu of this point was requested, at this screen position."""

    def __init__(self) -> None:
        super().__init__()
        self.cursor_square: Square = 0, 0
        self.drag: Drag | None = None
        self._cursor = self.map_scene.outline(Ink.TEXT)
        self._pressed: QPoint | None = None
        self._start: Point | None = None
        """Where the tool took the mouse. With None, a drag pans."""
        self._moved = False
        self._mouse: Point | None = None
        self.setAccessibleName("Map")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take focus
        self.viewport().setMouseTracking(True)

    def point_of(self, square: Square) -> QPoint:
        return self.mapFromScene(rect_of(square).center())

    def move_cursor(self, square: Square) -> None:
        square = self.map_scene.map.nearest_square(square)
        if square != self.cursor_square:
            self.bring_into_view(rect_of(square))
        self.cursor_square = square
        self._cursor.trace(brackets(rect_of(square)) if self.hasFocus() else None)
        self.setAccessibleDescription(", ".join(self.map_scene.describe(square)))

    def catch_up(self) -> str:
        """Has the tool draw and describe the gesture as it stands."""
        self.move_cursor(self.cursor_square)
        cursor = middle(self.cursor_square) if self.hasFocus() else None
        words = self.tool.drag(self.drag) if self.drag else self.tool.hover(self._mouse or cursor)
        self.described.emit(words)
        return words

    def cancel(self) -> bool:
        """Drops a drag that is under way, and returns whether there was one."""
        dragging, self.drag, self._pressed = bool(self.drag), None, None
        self.tool.clear()
        self.catch_up()
        return dragging

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the map does not use are passed on to the dice tray."""
        key, point = event.key(), middle(self.cursor_square)
        if self._pressed is not None:
            event.ignore()
        elif step := ARROWS.get(key):
            if not self.tool.nudge(step, _shifted(event)):
                self._step(step, _shifted(event))
        elif self.drag and key in (Qt.Key.Key_Space, *_ENTER):
            self._finish(self.drag)
        elif key == Qt.Key.Key_Space:
            self.tool.click(point, _shifted(event))
            self.catch_up()
        elif key in MENU_KEYS:
            self.asked.emit(point, self.mapToGlobal(self.point_of(self.cursor_square)))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in BY_TAB:
            self.bring_into_view(rect_of(self.cursor_square))
        self.catch_up()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.drag and self._pressed is None:
            self.cancel()
        self.catch_up()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._point(event)
        if self.drag:  # a second button drops the drag
            self.cancel()
        elif event.button() == Qt.MouseButton.RightButton:
            self.asked.emit(point, event.globalPosition().toPoint())
        else:
            taken = event.button() == Qt.MouseButton.LeftButton and self.tool.takes(point)
            self._pressed, self._moved = event.position().toPoint(), False
            self._start = point if taken else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position, self._mouse = event.position().toPoint(), self._point(event)
        if self._pressed is not None:
            travel = position - self._pressed
            self._moved |= travel.manhattanLength() >= QApplication.startDragDistance() / 2
            if self._moved and self._start:
                self.drag = Drag(self._start, self._mouse, _shifted(event))
            elif self._moved:
                self.pan(travel)
                self._pressed = position
                return
        self.catch_up()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed, point = self._pressed, None, self._point(event)
        if pressed is None:
            return
        if self.drag:
            self._finish(Drag(self.drag.start, point, _shifted(event)))
        elif not self._moved and event.button() == Qt.MouseButton.LeftButton:
            if square_at(point) in self.map_scene.map.ground:
                self.tool.click(point, _shifted(event))
            self.catch_up()

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        self.catch_up()

    def _step(self, step: tuple[int, int], shifted: bool) -> None:
        (x, y), start, self._mouse = self.cursor_square, middle(self.cursor_square), None
        square = self.map_scene.map.nearest_square((x + step[0], y + step[1]))
        if self.drag:
            self.drag = Drag(self.drag.start, middle(square))
        elif not self.tool.step(square, shifted) and shifted and self.tool.takes(start):
            self.drag = Drag(start, middle(square))
        self.move_cursor(square)
        words = self.catch_up()
        if self.drag:
            announce(self, words)

    def _finish(self, drag: Drag) -> None:
        self.drag = None
        self.tool.release(drag)
        self.catch_up()

    def _point(self, event: QMouseEvent) -> Point:
        return point_at(self.mapToScene(event.position().toPoint()))


def _shifted(event: QKeyEvent | QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)

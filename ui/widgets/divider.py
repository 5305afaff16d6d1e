"""The gap between two panes, which the mouse or the arrow keys can move."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.theme import Ink
from ui.widgets.labels import set_tip

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -16, Qt.Key.Key_Right: 16}
_ADVICE = "Drag it, or use the arrow keys. A double click or Home puts it back."


class Divider(QWidget):
    pushed = Signal(int)
    """Moved this many pixels to the right."""
    released = Signal()
    reset = Signal()

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._grip = 0.0
        self.setAccessibleName(name)
        self.setAccessibleDescription(_ADVICE)
        set_tip(self, f"{name}. {_ADVICE}")
        self.setCursor(Qt.CursorShape.SplitHCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().x()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pushed.emit(round(event.position().x() - self._grip))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.reset.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.pushed.emit(_STEPS[event.key()])
            self.released.emit()
        elif event.key() == Qt.Key.Key_Home:
            self.reset.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.underMouse():
            ink = Ink.TEXT if self.hasFocus() else Ink.FAINT
            with QPainter(self) as painter:
                painter.fillRect(QRectF(self.width() // 2 - 1, 0, 2, self.height()), ink.color())

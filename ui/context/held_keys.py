"""One press of a key is one action. Only moving about and typing go on while it is held."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

_Key = Qt.Key
_MOVING = {
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
}


class HeldKeys(QObject):
    """Filters a `QWindow`, which gets each key before any shortcut or widget does."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed_in: QWidget | None = None
        """The widget that got the latest press, or None if a shortcut took it."""
        self._released: tuple[int, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        match event.type(), self._is_repeat(event):
            case QEvent.Type.ShortcutOverride, False:
                self._pressed_in = None
            case QEvent.Type.KeyPress, False:
                self._pressed_in = QApplication.focusWidget()
            case QEvent.Type.ShortcutOverride, True:
                event.accept()  # so Qt looks for no shortcut
                return True
            case QEvent.Type.KeyPress, True:
                return not self._repeats(event.key())
        return False

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats by a release and a press at one instant, which a busy Qt can miss."""
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease and QApplication.platformName() == "xcb":
            self._released = stroke if event.nativeScanCode() else None
        return event.isAutoRepeat() or stroke == self._released

    def _repeats(self, key: int) -> bool:
        field = self._pressed_in
        if field is None:
            return False
        if key in _MOVING:
            return True
        if field is not QApplication.focusWidget() or key == _Key.Key_Escape:
            return False
        if key in (_Key.Key_Return, _Key.Key_Enter):
            return isinstance(field, QPlainTextEdit | QTextEdit) and not field.isReadOnly()
        if isinstance(field, QComboBox):
            return field.isEditable()
        return isinstance(field, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit)

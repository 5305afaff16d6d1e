"""Single-line text inputs, for forms and for editing in place."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QStyle, QStyleOptionFrame

from tracker import limits
from ui import theme
from ui.widgets.labels import set_tip

_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_COMING_BACK = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason
_MOST_DRAWN = 1000
_INSET = 5
"""From the edge of an inline input to its text: its border, its padding and Qt's own margin."""


def claims_letter(event: QEvent) -> bool:
    """Keeps a plain letter from being taken for a shortcut, and says whether it did."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    event.setAccepted(event.text().isalnum() and not event.modifiers() & _COMMANDING)
    return event.isAccepted()


class LineInput(QLineEdit):
    def __init__(self, name: str, text: str = "", placeholder: str | None = None) -> None:
        super().__init__()
        # Qt would silently truncate a long paste. Allow it, so that validation reports it.
        self.setMaxLength(10 * limits.TEXT_LENGTH)
        self.setAccessibleName(name)
        self.setPlaceholderText(name if placeholder is None else placeholder)
        self.setText(text)
        self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.keeps_enter:
            event.accept()

    keeps_enter = False
    """Whether Enter stops here, instead of also confirming the enclosing form."""


class InlineInput(LineInput):
    """Text that is edited in place. Enter or losing focus saves it; Escape reverts it."""

    edited = Signal(str)
    left = Signal()
    keeps_enter = True

    def __init__(self, name: str, placeholder: str, style: theme.Type, muted: bool = False) -> None:
        super().__init__(name, placeholder=placeholder)
        self._kept, self._style = "", style
        self.setFont(style.font)
        self.setProperty("role", "inline-muted" if muted else "inline")
        self.editingFinished.connect(self._finish)
        self.returnPressed.connect(self.left)

    def show_text(self, text: str) -> None:
        if text != self._kept or not self.hasFocus():
            self._kept = text
            self.setText(text)
            self.setCursorPosition(0)
            set_tip(self, f"{self.accessibleName()}: {text}" if text else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._kept)
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _COMING_BACK:
            self.setCursorPosition(0)  # or a long text would show only its end

    @property
    def at_rest(self) -> tuple[str, theme.Type]:
        """Short of room, a title is drawn smaller, and any text then ends in an ellipsis."""
        text, style, room = self.text()[:_MOST_DRAWN], self._style, self.width() - 2 * _INSET
        while style.pixels > theme.NAME.pixels and style.width(text) > room:
            style = style._replace(pixels=style.pixels - 1)
        return style.metrics.elidedText(text, Qt.TextElideMode.ElideRight, room), style

    def paintEvent(self, event: QPaintEvent) -> None:
        text, style = self.at_rest
        if self.hasFocus() or (text, style) == (self.text(), self._style):
            super().paintEvent(event)
            return
        self.initStyleOption(frame := QStyleOptionFrame())
        with QPainter(self) as painter:
            panel = QStyle.PrimitiveElement.PE_PanelLineEdit
            self.style().drawPrimitive(panel, frame, painter, self)
            painter.setFont(style.font)
            painter.setPen(self.palette().text().color())
            painter.drawText(
                self.rect().adjusted(_INSET, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text
            )

    def _finish(self) -> None:
        if self.text() != self._kept:
            self.edited.emit(self.text())

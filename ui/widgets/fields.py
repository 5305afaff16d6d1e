"""The inputs of forms."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from tracker.core import limits
from ui import theme
from ui.widgets.layouts import column
from ui.widgets.plain import caption, label, set_tip

T = TypeVar("T")

_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def claims_letter(event: QEvent) -> bool:
    """Keeps a plain letter from being taken for a shortcut, and says whether it did."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    event.setAccepted(event.text().isalnum() and not event.modifiers() & _COMMANDING)
    return event.isAccepted()


class Line(QLineEdit):
    def __init__(self, name: str, text: str = "", placeholder: str | None = None) -> None:
        super().__init__()
        # Qt would cut a long paste short in silence; past our limit it is refused by name.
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
    """Whether Enter ends here, instead of also confirming what lies around the line."""


class InlineLine(Line):
    """Text that is edited where it stands. Enter or leaving keeps the edit; Escape drops it."""

    edited = Signal(str)
    left = Signal()
    keeps_enter = True

    def __init__(self, name: str, placeholder: str, style: theme.Type, muted: bool = False) -> None:
        super().__init__(name, placeholder=placeholder)
        self._kept = ""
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

    def _finish(self) -> None:
        if self.text() != self._kept:
            self.edited.emit(self.text())


class Paragraphs(QPlainTextEdit):
    def __init__(self, name: str, text: str = "", lines: int = 3, placeholder: str = "") -> None:
        super().__init__(text)
        self._original = text
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setFixedHeight(lines * theme.BODY.line_height + 16)

    def text(self) -> str:
        return self.toPlainText() if self.document().isModified() else self._original


class InlineParagraphs(Paragraphs):
    """Several lines that are kept as soon as the GM leaves them."""

    edited = Signal(str)

    def show_text(self, text: str) -> None:
        if text != self._original:
            self._original = text
            self.setPlainText(text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.text() != self._original:
            self.edited.emit(self.text())


class Number(QSpinBox):
    def __init__(self, name: str, value: int, least: int, most: int, zero_means: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        set_tip(self, name)
        self.setRange(least, most)
        self.setValue(value)
        self.setSpecialValueText(zero_means)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it


class Signed(Number):
    def textFromValue(self, value: int) -> str:
        return f"{value:+}"


class Choice(QComboBox, Generic[T]):
    def __init__(self, name: str, options: Mapping[str, T], chosen: T) -> None:
        super().__init__()
        self._values = list(options.values())
        self.setAccessibleName(name)
        self.addItems(list(options))
        self.choose(chosen)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def choose(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value))

    def value(self) -> T:
        return self._values[self.currentIndex()]

    def event(self, event: QEvent) -> bool:
        """A letter picks an option here, and is not the table's shortcut."""
        return claims_letter(event) or super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def check(text: str, checked: bool = False) -> QCheckBox:
    box = QCheckBox(caption(text))
    box.setChecked(checked)
    return box


def labelled(field: QWidget) -> QBoxLayout:
    return column(label(field.accessibleName(), "muted", theme.SMALL), field, gap=3)

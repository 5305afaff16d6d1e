"""The inputs of forms, other than a line of text."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from ui import theme
from ui.widgets.labels import caption, label, set_tip
from ui.widgets.layouts import column
from ui.widgets.line_input import claims_letter

T = TypeVar("T")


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

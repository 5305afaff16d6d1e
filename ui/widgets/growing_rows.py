"""Lists of input rows that can grow, and a way to watch every edit in a form."""

from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakSet

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from ui.keymap import as_written
from ui.widgets.labels import button
from ui.widgets.layouts import column, holding, row
from ui.widgets.line_input import LineInput
from ui.widgets.tab_order import focus_first

RowT = TypeVar("RowT", bound=QWidget)
_REMOVE = "Alt+Del"


class Rows(QWidget, Generic[RowT]):
    """A list of similar rows, which the GM can add to and remove from."""

    changed = Signal()

    def __init__(self, noun: str, blank: Callable[[], RowT], enter_goes_on: bool = False) -> None:
        """With `enter_goes_on`, Enter moves to the next row, and confirms only in an empty one."""
        super().__init__()
        self._enter_goes_on = enter_goes_on
        self.rows: list[RowT] = []
        self._noun = noun
        self._blank = blank
        self._list = column(gap=6)
        self._adding = button(f"+ Add {noun}", self._add_blank, "quiet")
        self.setLayout(column(self._list, row(self._adding, None), gap=4))

    def add(self, widget: RowT) -> None:
        hint = f"Remove this {self._noun} ({as_written(_REMOVE)})"
        remove = button("×", lambda: self.remove(widget), "quiet", hint)
        remove.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a space typed after Tab would press it
        remove.setAccessibleName(f"Remove {self._noun}")
        line = row((widget, 1), gap=2)
        line.addWidget(remove, 0, Qt.AlignmentFlag.AlignTop)
        self.rows.append(widget)
        self._list.addWidget(holding(line))
        self.changed.emit()

    def remove(self, widget: RowT) -> None:
        self.rows.remove(widget)
        if holder := widget.parentWidget():
            holder.hide()
            holder.deleteLater()
        self.changed.emit()

    def go_to(self, place: int = 0) -> None:
        """Focuses that row, or a new one if there are too few."""
        if place < len(self.rows):
            focus_first(self.rows[place])
        else:
            self._add_blank()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, key = self.focusWidget(), QKeySequence(event.keyCombination())
        current = next((each for each in self.rows if focused and each.isAncestorOf(focused)), None)
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        confirms = event.modifiers() & Qt.KeyboardModifier.ControlModifier or (
            isinstance(focused, LineInput) and not focused.text().strip()
        )
        if current and key == QKeySequence(_REMOVE):
            self._adding.setFocus()
            self.remove(current)
        elif current and entered and self._enter_goes_on and not confirms:
            self.go_to(self.rows.index(current) + 1)
        else:
            event.ignore()

    def _add_blank(self) -> None:
        widget = self._blank()
        self.add(widget)
        focus_first(widget)


def watch(form: QWidget, changed: Callable[[], object]) -> None:
    """Calls `changed` after any edit in a form, in rows that are added later too."""

    def connect_what_is_new() -> None:
        for field in form.findChildren(QWidget):
            if field not in watched and (signal := _edit_signal(field)):
                watched.add(field)
                growing = isinstance(field, Rows | QComboBox)
                signal.connect(lambda *_, new=growing: connect_what_is_new() if new else changed())
        changed()

    watched: WeakSet[QWidget] = WeakSet()
    connect_what_is_new()


def _edit_signal(field: QWidget) -> SignalInstance | None:
    match field:
        case QSpinBox() | QDoubleSpinBox():
            return field.valueChanged
        case LineInput() | QPlainTextEdit():
            return field.textChanged
        case QComboBox():
            return field.currentIndexChanged
        case QCheckBox():
            return field.toggled
        case Rows():
            return field.changed
    return None

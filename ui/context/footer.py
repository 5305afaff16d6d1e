"""The bar at the bottom of the window: the quick line, and a one-line status message."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.model.receipt import Receipt
from ui import theme
from ui.keymap import ActionId
from ui.paint.sketch import wrapped
from ui.widgets.labels import ElidedLabel, announce, button, label, set_role
from ui.widgets.layouts import row
from ui.widgets.line_input import LineInput
from ui.widgets.tab_order import Bookmark

_INVITATION = "Type an action, such as add, roll or note"
_LINE_WIDTH = 300
_ROOMY = 1200
_TWO_SMALL_LINES = 29


class _Message(ElidedLabel):
    """If it `wraps`, it takes a second line before it is cut short."""

    wraps = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.wraps or self.sizeHint().width() <= self.width() or not self.text():
            super().paintEvent(event)
            return
        first, *rest = wrapped(self.text(), theme.SMALL, self.width())
        second = theme.SMALL.metrics.elidedText(
            " ".join(rest), Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.setFont(theme.SMALL.font)
            painter.drawText(self.rect(), self.alignment(), f"{first}\n{second}".strip())


class Footer(QWidget):
    left = Signal()
    """The GM has finished typing, so focus should return to the page."""

    def __init__(self) -> None:
        super().__init__()
        self.line = LineInput("Quick line", placeholder=_INVITATION)
        self.line.setProperty("role", "inline")
        self.message = _Message("muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.message.setMinimumHeight(_TWO_SMALL_LINES)
        self.saved = label("Saved", "muted")
        self.saved.setMinimumWidth(64)
        self.saved.setAlignment(self.message.alignment())
        self._key = button(ActionId.QUICK_LINE.key, self.open_line, hint="The quick line")
        self._key.setAccessibleName("Open the quick line")
        self._key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._key.setStyleSheet("padding: 1px 7px")
        self._question = ElidedLabel("prompt")
        self.answer = LineInput("Answer", placeholder="Enter keeps it, Esc leaves it")
        self.answer.setProperty("role", "inline")
        self.answer.installEventFilter(self)
        self._answered: Callable[[str], object] | None = None
        self._came_from = Bookmark()
        self.line.installEventFilter(self)
        asking = self._question, (self.answer, 1)
        typing = row(self._key, (self.line, 1), *asking, gap=6, margins=(0, 3, 0, 3))
        self.setLayout(row((typing, 1), self.message, self.saved, gap=6, margins=(12, 0, 14, 1)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._show_question(False)

    def say(self, text: str, role: str = "muted") -> None:
        set_role(self.message, role)
        self.message.setText(text)
        announce(self, text)
        self._share_the_room()

    def refuse(self, text: str) -> None:
        self.say(text, "refusal")

    def prompt(self, text: str) -> None:
        self.say(text, "prompt")

    def report(self, receipt: Receipt) -> None:
        self.say(" · ".join([receipt.leading.headline, *receipt.change_lines, *receipt.remarks]))

    def ask(self, question: str, answered: Callable[[str], object], text: str = "") -> None:
        """Takes one line of text in place of the quick line."""
        self._answered, self._came_from = answered, Bookmark(self.window())
        self.say("")
        self._question.setText(question)
        self.answer.setText(text)
        self.answer.selectAll()
        self._show_question(True)
        self.answer.setFocus()

    def withdraw(self, answered: Callable[[str], object]) -> None:
        """Takes back that question, if it is still being asked."""
        if self._answered is answered:
            self._answered = None
            if self.answer.hasFocus():
                self.leave()
            self._show_question(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.line:
            if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
                self._share_the_room()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            kept = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if kept or event.key() == Qt.Key.Key_Escape:
                answered, self._answered = self._answered, None
                self.leave()
                self._show_question(False)
                if kept and answered:
                    answered(self.answer.text())
                return True
        return False

    def leave(self) -> None:
        """Returns focus to the page, or to the card or button that had it."""
        self.left.emit()
        self._came_from.go_back()

    def open_line(self) -> None:
        self._came_from = Bookmark(self.window())
        self._show_question(False)
        self.line.setFocus()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_room()

    def _share_the_room(self) -> None:
        """In a narrow window, a message may take the room of a quick line that is not in use."""
        self.message.wraps = self.width() < _ROOMY
        yields = self.message.wraps and self.message.text() and not self.line.hasFocus()
        self.line.setMinimumWidth(1 if yields else _LINE_WIDTH)
        self.line.setPlaceholderText("" if yields else _INVITATION)

    def _show_question(self, asking: bool) -> None:
        for widget in self._question, self.answer:
            widget.setVisible(asking)
        for other in self._key, self.line:
            other.setVisible(not asking)

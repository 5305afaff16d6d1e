"""The window's last line: where the GM types, and where the app answers in one sentence."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.core.receipt import Receipt
from ui.widgets.fields import Line
from ui.widgets.layouts import row
from ui.widgets.plain import ElidedLabel, button, label, set_role


class Footer(QWidget):
    left = Signal()
    """The GM has finished typing, and the keys belong to the page again."""

    def __init__(self) -> None:
        super().__init__()
        self.line = Line("Quick line", placeholder="Type an action, such as add, roll or note")
        self.line.setProperty("role", "inline")
        self.message = ElidedLabel("muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.saved = label("Saved", "muted")
        self.saved.setMinimumWidth(64)
        self.saved.setAlignment(self.message.alignment())
        self._key = button("/", self.line.setFocus, hint="The quick line")
        self._key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._key.setStyleSheet("padding: 1px 7px")
        self._question = ElidedLabel("prompt")
        self.answer = Line("Answer", placeholder="Enter keeps it, Esc leaves it")
        self.answer.setProperty("role", "inline")
        self.answer.installEventFilter(self)
        self._answered: Callable[[str], object] | None = None
        self.line.setMinimumWidth(300)
        asking = self._question, (self.answer, 1)
        items = self._key, (self.line, 1), *asking, self.message, self.saved
        self.setLayout(row(*items, gap=6, margins=(12, 3, 14, 4)))
        self.setFixedHeight(30)
        self._show_question(False)

    def say(self, text: str, role: str = "muted") -> None:
        set_role(self.message, role)
        self.message.setText(text)

    def refuse(self, text: str) -> None:
        self.say(text, "refusal")

    def prompt(self, text: str) -> None:
        self.say(text, "prompt")

    def report(self, receipt: Receipt) -> None:
        self.say(" · ".join([receipt.headline, *receipt.change_lines, *receipt.remarks]))

    def ask(self, question: str, answered: Callable[[str], object], text: str = "") -> None:
        """Takes one line of text in place of the quick line."""
        self._answered = answered
        self.say("")
        self._question.setText(question)
        self.answer.setText(text)
        self.answer.selectAll()
        self._show_question(True)
        self.answer.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            kept = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if kept or event.key() == Qt.Key.Key_Escape:
                answered, self._answered = self._answered, None
                self.left.emit()
                self._show_question(False)
                if kept and answered:
                    answered(self.answer.text())
                return True
        return False

    def open_line(self) -> None:
        self._show_question(False)
        self.line.setFocus()

    def _show_question(self, asking: bool) -> None:
        for widget in self._question, self.answer:
            widget.setVisible(asking)
        for other in self._key, self.line:
            other.setVisible(not asking)

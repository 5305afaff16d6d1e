"""A message across the window that stays until it is dealt with."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from ui.widgets.actions import Action
from ui.widgets.labels import announce, button, label
from ui.widgets.layouts import row


class Banner(QFrame):
    def __init__(self, actions: Sequence[Action] = ()) -> None:
        """Without `actions`, it has a Dismiss button."""
        super().__init__()
        self.setProperty("role", "alarm")
        self.message = label(wrap=True)
        offers = actions or [Action("Dismiss", lambda: self.say(""))]
        buttons = (button(each.title, each.run) for each in offers)
        self.setLayout(row((self.message, 1), *buttons, margins=(14, 6, 12, 8)))
        self.hide()

    def say(self, text: str) -> None:
        if text != self.message.text():
            announce(self, text)
        self.message.setText(text)
        self.setVisible(bool(text))

    def add(self, text: str) -> None:
        """Keeps the last few messages that have not been dismissed."""
        earlier = [line for line in self.message.text().splitlines() if line != text]
        self.say("\n".join([*earlier[-3:], text]))

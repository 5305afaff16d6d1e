"""Binds the keyboard shortcuts of a menu's actions."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from ui.keymap import ActionId
from ui.widgets.actions import Items, flattened


class Shortcut(QShortcut):
    def __init__(self, owner: QWidget, action_id: ActionId, menu: Callable[[], Items]) -> None:
        super().__init__(owner)
        self._owner, self._id, self._menu = owner, action_id, menu
        self.activated.connect(self.press)
        self.follow_keymap()

    def follow_keymap(self) -> None:
        self.setKeys([QKeySequence(each) for each in self._id.keys])

    def answers_to(self, key: QKeySequence) -> bool:
        return self._owner.isVisible() and key in self.keys()

    def press(self) -> None:
        """The menu is rebuilt at each press, so whether an action is enabled is never stale."""
        usable = (each for each in flattened(self._menu()) if each.enabled)
        if action := next((each for each in usable if each.id is self._id), None):
            action.run()


def bind_keys(owner: QWidget, menu: Callable[[], Items]) -> None:
    for action in flattened(menu()):
        if action.id:
            Shortcut(owner, action.id, menu)


def rebind_keys(window: QWidget) -> None:
    for shortcut in window.findChildren(Shortcut):
        shortcut.follow_keymap()

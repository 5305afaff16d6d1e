"""Binds the keyboard shortcuts of a menu's actions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from ui.keymap import ActionId
from ui.widgets.actions import Items, flattened


def bind_keys(owner: QWidget, menu: Callable[[], Items]) -> None:
    """The menu is rebuilt at each key press, so whether an action is enabled is never stale."""

    def press(pressed: ActionId) -> None:
        usable = (each for each in flattened(menu()) if each.enabled)
        if action := next((each for each in usable if each.id is pressed), None):
            action.run()

    for action in flattened(menu()):
        if action.id:
            shortcut = QShortcut(owner)
            shortcut.setKeys([QKeySequence(each) for each in action.keys])
            shortcut.activated.connect(partial(press, action.id))

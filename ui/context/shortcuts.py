"""Binds the keys of an action table."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from ui.widgets.actions import Items, flattened


def bind_keys(owner: QWidget, menu: Callable[[], Items]) -> None:
    """The table is read again at each press, so whether an action is enabled is never stale."""

    def press(keys: tuple[str, ...]) -> None:
        usable = (each for each in flattened(menu()) if each.enabled)
        if action := next((each for each in usable if each.keys == keys), None):
            action.run()

    for action in flattened(menu()):
        if action.keys:
            shortcut = QShortcut(owner)
            shortcut.setKeys([QKeySequence(each) for each in action.keys])
            shortcut.activated.connect(lambda keys=action.keys: press(keys))

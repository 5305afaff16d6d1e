"""An action is declared once; menus, shortcuts and the quick line are all made from it."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from ui.widgets.plain import button, caption


class Action(Struct, frozen=True):
    title: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: bool = True
    checked: bool | None = None

    @property
    def shortcut(self) -> str:
        """The first of its keys, as this platform writes it."""
        native = QKeySequence.SequenceFormat.NativeText
        return QKeySequence(self.keys[0]).toString(native) if self.keys else ""


class Submenu(Struct, frozen=True):
    title: str
    items: "Items"


Items = Sequence[Action | Submenu | None]
"""None draws a separator."""


def flattened(items: Items) -> Iterator[Action]:
    for item in items:
        if isinstance(item, Submenu):
            yield from flattened(item.items)
        elif item:
            yield item


def fill(menu: QMenu, items: Items) -> None:
    for item in items:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, Submenu):
            submenu = menu.addMenu(caption(item.title))
            submenu.setEnabled(bool(item.items))
            fill(submenu, item.items)
        else:
            entry = menu.addAction(f"{caption(item.title)}\t{item.shortcut}".rstrip())
            entry.setEnabled(item.enabled)
            entry.setCheckable(item.checked is not None)
            entry.setChecked(bool(item.checked))
            entry.triggered.connect(lambda _=False, run=item.run: run())


def pop_up(owner: QWidget, items: Items, at: QPoint) -> None:
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu, items)
    menu.popup(at)


def menu_button(text: str, items: Callable[[], Items], role: str = "") -> QPushButton:
    """Its menu is made as it opens, so it is never out of date."""
    widget = button(text, role=role)
    widget.setProperty("menu", True)
    menu = QMenu(widget)
    widget.setMenu(menu)

    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu, items())

    menu.aboutToShow.connect(refill)
    return widget

"""An action is declared once; menus, shortcuts and the quick line are all made from it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from ui.keymap import ActionId
from ui.widgets.labels import button, caption

T = TypeVar("T")


class Action(Struct, frozen=True):
    title: str
    run: Callable[[], object]
    id: ActionId | None = None
    """An action that has keys needs one."""
    enabled: bool = True
    checked: bool | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        return self.id.keys if self.id else ()

    @property
    def shortcut(self) -> str:
        return self.id.key if self.id else ""


class Submenu(Struct, frozen=True):
    title: str
    items: "Items"


class Legend(Struct, frozen=True):
    """Keys that widgets handle themselves. They are in no menu, but the help lists them."""

    title: str
    meanings: Mapping[tuple[str, ...], str]


Item = Action | Submenu | Legend | None
"""None draws a separator."""
Items = Sequence[Item]


def flattened(items: Items) -> Iterator[Action]:
    return every(Action, items)


def every(kind: type[T], items: Items) -> Iterator[T]:
    """The items of that kind, those in submenus too."""
    for item in items:
        if isinstance(item, Submenu):
            yield from every(kind, item.items)
        elif isinstance(item, kind):
            yield item


def fill(menu: QMenu, items: Items) -> None:
    for item in items:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, Submenu):
            submenu = menu.addMenu(caption(item.title))
            submenu.setEnabled(bool(item.items))
            fill(submenu, item.items)
        elif isinstance(item, Action):
            entry = menu.addAction(f"{caption(item.title)}\t{item.shortcut}".rstrip())
            entry.setEnabled(item.enabled)
            entry.setCheckable(item.checked is not None)
            entry.setChecked(bool(item.checked))
            entry.triggered.connect(lambda _=False, run=item.run: run())


def refill(menu: QMenu, items: Items) -> None:
    for submenu in menu.findChildren(QMenu):
        submenu.deleteLater()
    menu.clear()
    fill(menu, items)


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
    menu.aboutToShow.connect(lambda: refill(menu, items()))
    return widget

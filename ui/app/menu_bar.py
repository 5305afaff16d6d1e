"""The menu bar of macOS. Other systems have only the campaign menu."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from ui.keymap import ActionId
from ui.widgets.actions import Action, Item, Items, Submenu, flattened, refill

_EDIT = ActionId.UNDO, ActionId.REDO, ActionId.QUICK_LINE
_HELP = ActionId.HELP, ActionId.REFERENCE
_SUBMENUS = "Go to", "Table", "Play", "Map", "Display"
TITLES = "File", "Edit", *_SUBMENUS, "Help"


class MenuBar(QMenuBar):
    def __init__(
        self, settings: Action, about: Action, quit_: Action, menu: Callable[[], Items]
    ) -> None:
        """By their roles, macOS moves the three into the menu that bears the app's name."""
        super().__init__()
        roles = QAction.MenuRole
        own = {roles.AboutRole: about, roles.PreferencesRole: settings, roles.QuitRole: quit_}
        self._own, self._menu = {each.title for each in own.values()}, menu
        # Never refilled, since its entries must be there before any menu is opened.
        application = self.addMenu("Dreadsheet")
        for role, action in own.items():
            entry = application.addAction(action.title)
            entry.setMenuRole(role)
            entry.triggered.connect(lambda _=False, run=action.run: run())
        self._menus = {title: self.addMenu(title) for title in TITLES}
        for title, each in self._menus.items():
            each.aboutToShow.connect(partial(self._fill, title))

    def refresh(self) -> None:
        """For when a campaign opens or closes. macOS leaves out a menu that is empty."""
        for title, each in self._menus.items():
            self._fill(title)
            each.menuAction().setVisible(not each.isEmpty())

    def _fill(self, title: str) -> None:
        refill(self._menus[title], [*map(_with_hint, self._items_of(title))])
        _forbid_moving(self._menus[title])

    def _items_of(self, title: str) -> Items:
        items = self._menu()
        if title in _SUBMENUS:
            submenus = (each for each in items if isinstance(each, Submenu))
            return next((each.items for each in submenus if each.title == title), ())
        if title == "File":
            return [each for each in items if not self._is_elsewhere(each)]
        return [e for e in flattened(items) if e.id in (_EDIT if title == "Edit" else _HELP)]

    def _is_elsewhere(self, item: Item) -> bool:
        if isinstance(item, Action):
            return item.id in (*_EDIT, *_HELP) or item.title in self._own
        return isinstance(item, Submenu) and item.title in _SUBMENUS


def _with_hint(item: Item) -> Item:
    """A key goes in the title. As the menu's own, macOS would act on it, and repeat it."""
    if isinstance(item, Submenu):
        return Submenu(item.title, [*map(_with_hint, item.items)])
    if isinstance(item, Action) and item.id:
        return replace(item, title=item.id.hint(item.title), id=None)
    return item


def _forbid_moving(menu: QMenu) -> None:
    """Qt would take any title that begins like Setup or About for one of the app's own."""
    for entry in menu.actions():
        entry.setMenuRole(QAction.MenuRole.NoRole)

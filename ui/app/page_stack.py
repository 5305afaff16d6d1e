"""The four pages. Each is built when first shown, so start-up builds only the Table."""

from collections.abc import Callable, Set
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.model.campaign import AnyCampaign
from ui.keymap import ActionId
from ui.widgets.actions import Action, Items
from ui.widgets.labels import button
from ui.widgets.layouts import row


class Page(Struct, frozen=True):
    title: str
    action_id: ActionId
    make: Callable[[], QWidget]
    shows: Set[str]
    """The campaign fields that this page shows."""


class Pages(QWidget):
    turned = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click takes focus from a field
        self._stack = QStackedLayout(self)
        self._pages: dict[str, Page] = {}
        self._made: dict[str, QWidget] = {}
        self.tabs = row(gap=2)
        self.title = ""

    def add(self, page: Page) -> None:
        tab = button(page.title, partial(self.turn_to, page.title), "tab")
        tab.setCheckable(True)
        self.turned.connect(lambda: tab.setChecked(self.title == page.title))
        self.tabs.addWidget(tab)
        self._pages[page.title] = page

    @property
    def titles(self) -> list[str]:
        return list(self._pages)

    @property
    def current(self) -> QWidget:
        return self._made[self.title]

    def menu(self) -> Items:
        return [
            Action(f"{title} page", partial(self.turn_to, title), page.action_id)
            for title, page in self._pages.items()
        ]

    def turn_to(self, title: str) -> None:
        self.setFocus()
        if title not in self._made:
            self._made[title] = self._pages[title].make()
            self._stack.addWidget(self._made[title])
        self.title = title
        self._stack.setCurrentWidget(self.current)
        self.setFocus()
        self.turned.emit()

    def show_change(self, before: AnyCampaign, after: AnyCampaign) -> None:
        """After an undo, switches to a page that shows the change, unless this one does."""
        changed = {key for key, value in after if value != getattr(before, key)}
        showing = [title for title, page in self._pages.items() if changed & page.shows]
        if showing and self.title not in showing:
            self.turn_to(showing[0])

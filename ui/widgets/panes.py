"""Lays panes out side by side while they fit, and behind tabs when they do not."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ui.widgets.labels import button
from ui.widgets.layouts import column, holding, row
from ui.widgets.revealing import Concealer

_BESIDE_TABS = 10
_UNDER_TABS = 4


class Pane(Struct, frozen=True, eq=False):
    title: str
    widget: QWidget
    least: int
    """The width below which it would cut its text short."""
    share: int = 0
    """Its share of the room left over by fixed-width panes."""
    width: int = 0


class Panes(QWidget, Concealer):
    """With room for only two, the main pane stays and the others take turns beside it."""

    def __init__(
        self, panes: Sequence[Pane], main: int = 0, gap: int = 8, low: bool = False
    ) -> None:
        """`low` panes have no height to spare, so their tabs stand beside them."""
        super().__init__()
        self._panes, self._main, self._gap, self._low = panes, panes[main], gap, low
        self._others = [each for each in panes if each is not self._main]
        self._chosen, self._companion = self._main, self._others[0]
        self._tabs: dict[Pane, QPushButton] = {}
        self._strip = holding(column(gap=2) if low else row(gap=2), QWidget(self))
        for pane in panes:
            pane.widget.setParent(self)

    def uncover(self, widget: QWidget, part: QRect) -> None:
        for pane in self._panes:
            if pane.widget.isAncestorOf(widget) and pane is not self._chosen:
                self._choose(pane)

    def minimumSizeHint(self) -> QSize:
        tabs = self._tabs_size().width() if self._low and self._tabs else 0
        return QSize(max(each.least for each in self._panes) + tabs, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _choose(self, pane: Pane) -> None:
        self._chosen = pane
        if pane is not self._main:
            self._companion = pane
        if self._tabs:
            self._arrange()

    def _arrange(self) -> None:
        shown, taking_turns = self._shown_and_tabbed()
        room = self.rect()
        if taking_turns:
            self._show_tabs(taking_turns, shown)
        self._strip.setVisible(bool(taking_turns))
        if taking_turns and self._low:
            self._strip.setGeometry(0, 0, self._tabs_size().width() - _BESIDE_TABS, room.height())
            room.setLeft(self._tabs_size().width())
        left = room.left()
        for pane, width in zip(shown, self._widths(shown, room.width()), strict=True):
            place = QRect(left, 0, width, room.height())
            if pane in taking_turns and not self._low:
                self._strip.setGeometry(left, 0, width, self._tabs_size().height() - _UNDER_TABS)
                place.setTop(self._tabs_size().height())
            pane.widget.setGeometry(place)
            left += width + self._gap
        for pane in self._panes:
            if pane not in shown and pane.widget.isAncestorOf(self.window().focusWidget() or self):
                self._tabs[pane].setFocus()  # or Qt would pass it on, perhaps to the quick line
            pane.widget.setVisible(pane in shown)

    def _shown_and_tabbed(self) -> tuple[Sequence[Pane], Sequence[Pane]]:
        """The visible panes, and the panes that have tabs."""
        if sum(each.least + self._gap for each in self._panes) - self._gap <= self.width():
            return self._panes, []
        self._make_tabs()
        room = self.width() - (self._tabs_size().width() if self._low else 0)
        if self._main.least + self._gap + max(each.least for each in self._others) > room:
            return [self._chosen], self._panes
        pair = [self._main, self._companion]
        return (pair if self._main is self._panes[0] else pair[::-1]), self._others

    def _widths(self, shown: Sequence[Pane], room: int) -> list[int]:
        """Gives each pane its preferred width, as far as the main pane can spare it."""
        room -= self._gap * (len(shown) - 1)
        if len(shown) == 1:
            return [room]
        spare = room - sum(each.least for each in shown)
        wishes = {
            each: max(0, self._wished_width(each, shown, room) - each.least)
            for each in shown
            if each is not self._main
        }
        granted = min(1, spare / max(1, sum(wishes.values())))
        widths = {each: each.least + int(wish * granted) for each, wish in wishes.items()}
        return [widths.get(each, room - sum(widths.values())) for each in shown]

    def _wished_width(self, pane: Pane, shown: Sequence[Pane], room: int) -> int:
        shared = room - sum(each.width for each in shown)
        return pane.width or round(shared * pane.share / sum(each.share for each in shown))

    def _make_tabs(self) -> None:
        """Only when first needed, which in most windows is never."""
        if self._tabs or not (strip := self._strip.layout()):
            return
        for pane in self._panes:
            self._tabs[pane] = tab = button(pane.title, partial(self._choose, pane), "quiet")
            tab.setCheckable(True)
            strip.addWidget(tab)

    def _show_tabs(self, taking_turns: Sequence[Pane], shown: Sequence[Pane]) -> None:
        for pane, tab in self._tabs.items():
            tab.setVisible(pane in taking_turns)
            tab.setChecked(pane in shown)

    def _tabs_size(self) -> QSize:
        hints = [each.sizeHint() for each in self._tabs.values()]
        return QSize(
            max(each.width() for each in hints) + _BESIDE_TABS, hints[0].height() + _UNDER_TABS
        )

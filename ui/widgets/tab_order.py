"""Makes Tab follow reading order, where Qt would follow creation order."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid


class Bookmark:
    """Remembers the focused widget, to return to it after a sheet or a question."""

    def __init__(self, window: QWidget | None = None) -> None:
        # Text fields are not remembered, since they would capture digits meant for the dice.
        focused = window.focusWidget() if window else None
        by_key = focused and focused.focusPolicy() == Qt.FocusPolicy.TabFocus
        self._widget = focused if by_key else None

    def go_back(self) -> None:
        """Restores focus once, if the widget is still visible."""
        widget, self._widget = self._widget, None
        if widget and isValid(widget) and widget.isVisible():
            widget.setFocus()


def tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """The focusable widgets within it, in reading order."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from tab_stops(item.widget() or item.layout())
    elif part and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part:
        yield from tab_stops(part.layout())


def tab_through(stops: Iterable[QWidget]) -> None:
    for earlier, later in pairwise(stops):
        QWidget.setTabOrder(earlier, later)


def focus_first(within: QWidget) -> None:
    """Used instead of a focus proxy, which would make Tab loop."""
    if first := next(tab_stops(within), None):
        first.setFocus()


def stops_in(part: QWidget) -> Iterator[QWidget]:
    """The tab stops within `part`, in the window's tab order."""
    widget = part.window()
    while (widget := widget.nextInFocusChain() or part.window()) is not part.window():
        usable = widget.isVisible() and widget.isEnabled() and not widget.focusProxy()
        if usable and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and part.isAncestorOf(widget):
            yield widget


def first_stop_in(part: QWidget) -> QWidget | None:
    return next(stops_in(part), None)

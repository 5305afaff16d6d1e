"""Makes Tab follow reading order, where Qt would follow creation order."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

BY_TAB = Qt.FocusReason.BacktabFocusReason, Qt.FocusReason.TabFocusReason


class Bookmark:
    """Remembers the focused widget, to return to it after a sheet or a question."""

    def __init__(self, window: QWidget | None = None) -> None:
        # Text fields are not remembered, since they would capture digits meant for the dice.
        self._widget = reached_by_key(window) if window else None

    def go_back(self) -> None:
        """Restores focus once, if the widget is still visible."""
        widget, self._widget = self._widget, None
        if widget and isValid(widget) and widget.isVisible():
            widget.setFocus()


def reached_by_key(within: QWidget) -> QWidget | None:
    """The widget in focus, if it is one that no click could have put there."""
    focused = within.focusWidget()
    return focused if focused and focused.focusPolicy() == Qt.FocusPolicy.TabFocus else None


def tab_stops(part: QWidget) -> Iterator[QWidget]:
    """What Tab stops at within it, in reading order."""
    return filter(_is_a_stop, _read(part))


def focus_first(within: QWidget) -> None:
    """It need not have been shown yet."""
    if first := next(tab_stops(within), None):
        first.setFocus()


def tab_within(
    part: QWidget, forward: bool, wanted: Callable[[QWidget], bool] = lambda _: True
) -> bool:
    """For `focusNextPrevChild`. It goes round and round, and returns whether it moved the focus."""
    focused, widgets = part.window().focusWidget(), list(_read(part))
    if focused not in widgets or not focused.isEnabled():
        return False  # Qt is taking the focus from a widget that has gone
    widgets = widgets if forward else widgets[::-1]
    after = widgets.index(focused) + 1
    ahead = filter(_is_a_stop, widgets[after:] + widgets[:after])
    if stop := next((each for each in ahead if each.isVisible() and wanted(each)), None):
        stop.setFocus(BY_TAB[forward])
    return stop is not None


def _takes_tab(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _is_a_stop(widget: QWidget) -> bool:
    return _takes_tab(widget) and widget.isEnabled()


def _read(part: QWidget) -> Iterator[QWidget]:
    """It and all that it shows. What no layout places is read from left to right."""
    yield part
    if not _takes_tab(part):
        placed = list(_laid_out(part.layout()))
        loose = [e for e in part.children() if isinstance(e, QWidget) and e not in placed]
        for child in *placed, *sorted(loose, key=lambda each: (each.x(), each.y())):
            if not (child.isWindow() or _was_hidden(child)):
                yield from _read(child)


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    if layout is not None:
        for item in filter(None, map(layout.itemAt, range(layout.count()))):
            yield from [widget] if (widget := item.widget()) else _laid_out(item.layout())


def _was_hidden(widget: QWidget) -> bool:
    """On purpose. A new widget is hidden too, until its layout gets round to it."""
    return widget.isHidden() and widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)

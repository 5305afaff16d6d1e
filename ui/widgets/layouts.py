"""Rows and columns, written as the list of what they hold."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from ui.widgets.revealing import Scroller

Margins = tuple[int, int, int, int]
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, one of those with its share of spare room, or None for empty room."""


def row(*items: Item, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margins)


def column(*items: Item, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margins)


def holding(layout: QLayout, widget: QWidget | None = None) -> QWidget:
    holder = QWidget() if widget is None else widget
    holder.setLayout(layout)
    return holder


def scrolling(layout: QLayout) -> Scroller:
    return Scroller(holding(layout))


def lay_out_around(widget: QWidget) -> None:
    """After its size has changed. Qt would take a frame for each layout that it lies in."""
    while parent := widget.parentWidget():
        if (layout := parent.layout()) is not None:
            layout.activate()
        widget = parent


class Wrapping(QWidget):
    """A row whose parts stand one under another when it is narrower than `least`."""

    def __init__(self, *items: Item, least: int, gap: int = 8) -> None:
        super().__init__()
        self._box, self._least = row(*items, gap=gap), least
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._box.setDirection(across if self.width() >= self._least else down)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margins: Margins
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)
    return box

"""Rows and columns, written as the list of what they hold."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QScrollArea, QWidget

Margins = tuple[int, int, int, int]
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, one of those with its share of spare room, or None for empty room."""


def row(*items: Item, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margins)


def column(*items: Item, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margins)


def holding(layout: QLayout, widget: QWidget | None = None, width: int | None = None) -> QWidget:
    holder = QWidget() if widget is None else widget
    holder.setLayout(layout)
    if width:
        holder.setFixedWidth(width)
    return holder


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidget(holding(layout))
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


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

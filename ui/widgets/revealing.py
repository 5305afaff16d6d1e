"""Brings a widget into view by scrolling to it or switching to its tab."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QScrollBar, QWidget


class Concealer:
    """A widget that may keep some of what it holds out of sight."""

    def uncover(self, widget: QWidget, part: QRect) -> None:
        raise NotImplementedError


class Scroller(QScrollArea, Concealer):
    """Fills itself with `content`, and scrolls only when that cannot shrink any further."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        # If Qt created these, PySide would load every widget class to identify them.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(QScrollBar())
        self.setHorizontalScrollBar(QScrollBar())
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Passes keys on to the parent, since Qt would swallow the arrows."""
        event.ignore()

    def scroll_by_key(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)

    def uncover(self, widget: QWidget, part: QRect) -> None:
        wanted, room = part.translated(widget.mapTo(self, QPoint())), self.viewport().rect()
        _slide(self.horizontalScrollBar(), wanted.left(), wanted.right() - room.right())
        _slide(self.verticalScrollBar(), wanted.top(), wanted.bottom() - room.bottom())


def bring_into_sight(widget: QWidget, part: QRect | None = None) -> None:
    holder = widget.parentWidget()
    while holder and not widget.isWindow():
        if isinstance(holder, Concealer):
            holder.uncover(widget, part or widget.rect())
        holder = holder.parentWidget()


def _slide(bar: QScrollBar, to_start: int, to_end: int) -> None:
    """Scrolls just enough to show the whole range, or to fill the view if it is larger."""
    least, most = sorted((to_start, to_end))
    bar.setValue(bar.value() + max(least, min(0, most)))

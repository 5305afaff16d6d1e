"""In a small window not all is in sight at once. Whatever hides a widget can also bring it back."""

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
        # Given these by Qt, PySide would load every kind of widget to find out what they are.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(QScrollBar())
        self.setHorizontalScrollBar(QScrollBar())
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would swallow the arrows, which may mean something to whatever lies around it."""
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
    """As little as will show it all, or will fill the room with it if it is too large."""
    least, most = sorted((to_start, to_end))
    bar.setValue(bar.value() + max(least, min(0, most)))

"""Where the map lies on the TV. Only the screen, the map's size and the GM's view decide it."""

import math

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF

from tracker.engine.public_view import PublicMap
from tracker.model.grid import Square

_FEWEST_ROWS = 5
"""A tiny map's squares are no larger than if it had this many."""


class Framing(Struct, frozen=True):
    corner: QPointF
    """The top left corner of A1, which may lie off the screen."""
    side: float
    visible: QRectF
    """The part of the screen that the map covers."""

    def square(self, square: Square, size: int = 1) -> QRectF:
        side = self.side * size
        return QRectF(self.corner + QPointF(*square) * self.side, QSizeF(side, side))

    def scaled(self, ratio: float) -> "Framing":
        visible = QRectF(self.visible.topLeft() * ratio, self.visible.size() * ratio)
        return Framing(self.corner * ratio, self.side * ratio, visible)

    @property
    def columns(self) -> range:
        """Those whose middle is in view."""
        return self._between(self.visible.left(), self.visible.right(), self.corner.x())

    @property
    def rows(self) -> range:
        return self._between(self.visible.top(), self.visible.bottom(), self.corner.y())

    def _between(self, start: float, end: float, edge: float) -> range:
        return range(*(math.ceil((each - edge) / self.side - 0.5) for each in (start, end)))


def fitted(shown: PublicMap, room: QRectF) -> Framing:
    columns, rows = len(shown.rows[0]), len(shown.rows)
    whole = min(room.width() / columns, room.height() / max(rows, _FEWEST_ROWS))
    side = max(whole, room.width() / shown.across) if shown.across else whole
    side = max(math.floor(side), 1)  # so that every line of the grid is as sharp as the next
    x, y = _centre(shown)
    left = room.left() - _scrolled(x * side, columns * side, room.width())
    top = room.top() - _scrolled(y * side, rows * side, room.height())
    return _framing(shown, QPointF(round(left), round(top)), side, room)


def at_true_scale(shown: PublicMap, screen: QRectF, side: float) -> Framing:
    """The grid stays where it is on the glass, so miniatures stay in their squares as it moves."""
    x, y = _centre(shown)
    left = math.floor(_scrolled(x, len(shown.rows[0]), screen.width() // side))
    top = math.floor(_scrolled(y, len(shown.rows), screen.height() // side))
    spare = QPointF(screen.width() % side // 2, screen.height() % side // 2)
    return _framing(shown, spare - QPointF(left, top) * side, side, screen)


def _centre(shown: PublicMap) -> tuple[float, float]:
    if shown.centre:
        return shown.centre[0] + 0.5, shown.centre[1] + 0.5
    return len(shown.rows[0]) / 2, len(shown.rows) / 2


def _scrolled(centre: float, length: float, room: float) -> float:
    """How much of the map lies before the room. One that fits is centred, and no edge comes in."""
    if length <= room:
        return (length - room) / 2
    return min(max(centre - room / 2, 0), length - room)


def _framing(shown: PublicMap, corner: QPointF, side: float, room: QRectF) -> Framing:
    whole = QRectF(corner, QSizeF(len(shown.rows[0]), len(shown.rows)) * side)
    return Framing(corner, side, whole & room)

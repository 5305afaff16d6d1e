"""The tokens and outlines that are drawn on the map."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from tracker.engine.public_view import PublicToken
from tracker.model.grid import Square
from ui import theme
from ui.map.painting import draw_token
from ui.paint import parts
from ui.paint.sketch import Sketch
from ui.theme import Ink

SIDE = 40
_MARK = theme.Type(16, bold=True)


def rect_of(square: Square) -> QRectF:
    return QRectF(square[0] * SIDE, square[1] * SIDE, SIDE, SIDE)


def square_at(point: QPointF) -> Square:
    return int(point.x() // SIDE), int(point.y() // SIDE)


def covering(squares: Iterable[Square], inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    for square in squares:
        path.addRect(rect_of(square).adjusted(inset, inset, -inset, -inset))
    return path


def corners(square: Square) -> QPainterPath:
    """Four brackets, which stay clear of a token and of the outline of its square."""
    path, centre, far, near = QPainterPath(), rect_of(square).center(), SIDE / 2 + 3, SIDE / 5
    for x, y in (-1, -1), (1, -1), (1, 1), (-1, 1):
        path.moveTo(centre + QPointF(x * near, y * far))
        path.lineTo(centre + QPointF(x * far, y * far))
        path.lineTo(centre + QPointF(x * far, y * near))
    return path


def through(squares: Sequence[Square]) -> QPainterPath:
    path = QPainterPath(rect_of(squares[0]).center())
    for square in squares[1:]:
        path.lineTo(rect_of(square).center())
    return path


class TokenLook(Struct, frozen=True):
    """A participant as the GM's map shows them."""

    id: int
    token: PublicToken
    words: tuple[str, ...]
    """Their label and their state, for the line under the map."""
    hidden: bool
    life: int
    most_life: int


class TokenItem(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self._look: TokenLook | None = None
        self._sketch = Sketch(SIDE, SIDE)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def show_as(self, look: TokenLook) -> None:
        self.setPos(rect_of((look.token.column, look.token.row)).topLeft())
        self.setZValue(1 if look.token.out else 3)
        if look == self._look:
            return
        self._look, self._sketch = look, Sketch(SIDE, SIDE)
        draw_token(self._sketch, self.boundingRect(), look.token, _MARK, look.hidden)
        if not look.token.out and look.life < look.most_life:
            bar = QRectF(6, SIDE - 9, SIDE - 12, 7)
            self._sketch.box(bar, Ink.INK, radius=3)
            inner = bar.adjusted(1, 1.5, -1, -1.5)
            parts.gauge(self._sketch, inner, look.life, look.life, look.most_life, Ink.TEXT)
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, SIDE, SIDE)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._sketch.paint(painter)

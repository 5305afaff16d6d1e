"""Squares and areas as shapes in the scene of the GM's map."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainterPath, QRegion

from tracker.model.area import CELLS, Area
from tracker.model.grid import Point, Square, distance

SIDE = 40
"""Of a square, in the scene's units."""
_CELL = SIDE // CELLS


def rect_of(square: Square, size: int = 1) -> QRectF:
    return QRectF(square[0] * SIDE, square[1] * SIDE, SIDE * size, SIDE * size)


def position_of(point: Point) -> QPointF:
    return QPointF(*point) * SIDE


def point_at(position: QPointF) -> Point:
    return position.x() / SIDE, position.y() / SIDE


def boxes_of(area: Area) -> list[QRect]:
    return [QRect(*(each * _CELL for each in box)) for box in area.boxes]


def outline_of(area: Area) -> QPainterPath:
    region, path = QRegion(), QPainterPath()
    for box in boxes_of(area):
        region += box
    path.addRegion(region)
    return path.simplified()


def framing(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRect(rect)
    return path


def covering(squares: Iterable[Square], inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    for square in squares:
        path.addRect(rect_of(square).adjusted(inset, inset, -inset, -inset))
    return path


def brackets(rect: QRectF) -> QPainterPath:
    """Four corners, which stay clear of a token and of the outline of its square."""
    path, far = QPainterPath(), rect.width() / 2 + 3
    near = far - SIDE / 3
    for x, y in (-1, -1), (1, -1), (1, 1), (-1, 1):
        path.moveTo(rect.center() + QPointF(x * near, y * far))
        path.lineTo(rect.center() + QPointF(x * far, y * far))
        path.lineTo(rect.center() + QPointF(x * far, y * near))
    return path


def rings(square: Square, *radii: float) -> QPainterPath:
    """Around the middle of a square, with radii in squares."""
    path = QPainterPath()
    for radius in radii:
        path.addEllipse(rect_of(square).center(), radius * SIDE, radius * SIDE)
    return path


def through(squares: Sequence[Square]) -> QPainterPath:
    path = QPainterPath(rect_of(squares[0]).center())
    for square in squares[1:]:
        path.lineTo(rect_of(square).center())
    return path


def line_between(start: Square, end: Square) -> Iterator[Square]:
    """With the squares that a fast drag skips between two mouse events."""
    steps = max(1, distance(start, end))
    for step in range(steps + 1):
        x, y = (a + round((b - a) * step / steps) for a, b in zip(start, end, strict=True))
        yield x, y

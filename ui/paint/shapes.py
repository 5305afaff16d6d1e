"""The outlines of tokens, dice and icons."""

from collections.abc import Callable
from functools import lru_cache, wraps

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

Shape = Callable[[QRectF], QPainterPath]


def _remembered(shape: Shape) -> Shape:
    """Caches a shape by its rectangle. Callers must not modify the path."""
    at = lru_cache(maxsize=256)(lambda place: shape(QRectF(*place)))
    return wraps(shape)(lambda rect: at(rect.getRect()))


@_remembered
def circle(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(rect)
    return path


@_remembered
def diamond(rect: QRectF) -> QPainterPath:
    side = rect.width() * 0.8
    path = QPainterPath()
    path.addRoundedRect(QRectF(-side / 2, -side / 2, side, side), side / 6, side / 6)
    return QTransform().translate(rect.center().x(), rect.center().y()).rotate(45).map(path)


def _through(rect: QRectF, *runs: list[tuple[float, float]]) -> QPainterPath:
    """Lines through points given as fractions of `rect`."""
    path = QPainterPath()
    for run in runs:
        points = [
            QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in run
        ]
        path.addPolygon(QPolygonF(points))
    return path


@_remembered
def chevron_down(rect: QRectF) -> QPainterPath:
    return _through(rect, [(0.2, 0.36), (0.5, 0.66), (0.8, 0.36)])


@_remembered
def tick(rect: QRectF) -> QPainterPath:
    return _through(rect, [(0.08, 0.55), (0.38, 0.85), (0.92, 0.18)])


@_remembered
def swords(rect: QRectF) -> QPainterPath:
    blades = [(0.05, 0.05), (0.95, 0.95)], [(0.95, 0.05), (0.05, 0.95)]
    return _through(rect, *blades, [(0.55, 0.9), (0.9, 0.55)], [(0.1, 0.55), (0.45, 0.9)])


@_remembered
def chevron_right(rect: QRectF) -> QPainterPath:
    return _through(rect, [(0.36, 0.2), (0.66, 0.5), (0.36, 0.8)])


@_remembered
def pointer(rect: QRectF) -> QPainterPath:
    return _through(rect, [(0.15, 0.05), (0.9, 0.5), (0.15, 0.95), (0.15, 0.05)])


@_remembered
def crosshair(rect: QRectF) -> QPainterPath:
    path = _through(rect, [(0.5, -0.1), (0.5, 1.1)], [(-0.1, 0.5), (1.1, 0.5)])
    path.addEllipse(rect.adjusted(1, 1, -1, -1))
    return path


@_remembered
def dots(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    for y in (0.15, 0.5, 0.85):
        path.addEllipse(QPointF(rect.center().x(), rect.y() + y * rect.height()), 0.7, 0.7)
    return path


@_remembered
def page(rect: QRectF) -> QPainterPath:
    outline = [(0.12, 0.0), (0.88, 0.0), (0.88, 1.0), (0.12, 1.0), (0.12, 0.0)]
    return _through(rect, outline, [(0.34, 0.35), (0.66, 0.35)], [(0.34, 0.62), (0.66, 0.62)])


@_remembered
def hourglass(rect: QRectF) -> QPainterPath:
    return _through(rect, [(0.2, 0.05), (0.8, 0.05), (0.2, 0.95), (0.8, 0.95), (0.2, 0.05)])


@_remembered
def eye(rect: QRectF) -> QPainterPath:
    middle, reach = rect.center(), QPointF(rect.width() * 0.55, 0)
    lid = QPointF(0, rect.height() * 0.7)
    path = QPainterPath(middle - reach)
    path.quadTo(middle - lid, middle + reach)
    path.quadTo(middle + lid, middle - reach)
    path.addEllipse(middle, 1, 1)
    return path


@_remembered
def closed_eye(rect: QRectF) -> QPainterPath:
    lid = [(0.0, 0.35), (0.2, 0.56), (0.5, 0.65), (0.8, 0.56), (1.0, 0.35)]
    lashes = [(0.2, 0.56), (0.08, 0.76)], [(0.5, 0.65), (0.5, 0.88)], [(0.8, 0.56), (0.92, 0.76)]
    return _through(rect, lid, *lashes)

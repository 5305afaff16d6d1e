"""The outline of each size of die."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from ui.paint import shapes

_CORNERS = {
    4: [(0.5, -0.04), (1.04, 0.94), (-0.04, 0.94)],
    6: [(0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92)],
    8: [(0.5, -0.03), (1.02, 0.5), (0.5, 1.03), (-0.02, 0.5)],
    10: [(0.5, -0.03), (1.02, 0.42), (1.02, 0.66), (0.5, 1.03), (-0.02, 0.66), (-0.02, 0.42)],
    12: [(0.5, 0), (1.02, 0.38), (0.82, 1), (0.18, 1), (-0.02, 0.38)],
    20: [(0.5, -0.03), (0.96, 0.235), (0.96, 0.765), (0.5, 1.03), (0.04, 0.765), (0.04, 0.235)],
}
_CORNERS[100] = _CORNERS[10]
_MIDDLES = {4: 0.64, 12: 0.55}


def die_outline(sides: int, rect: QRectF) -> QPainterPath:
    """A size that no real die has is round, as a coin is."""
    if sides not in _CORNERS:
        inset = rect.width() * (0.175 if sides < 2 else 0.1)
        return shapes.circle(rect.adjusted(inset, inset, -inset, -inset))
    corners = [QPointF(x * rect.width(), y * rect.height()) for x, y in _CORNERS[sides]]
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners).translated(rect.topLeft()))
    path.closeSubpath()
    return path


def die_face(sides: int, rect: QRectF) -> QRectF:
    """Where its number goes. A triangle's middle is lower than its box's."""
    return rect.translated(0, (_MIDDLES.get(sides, 0.5) - 0.5) * rect.height())

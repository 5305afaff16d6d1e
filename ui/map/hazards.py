"""Paints the squares of a hazard, such as thorns or embers, for the GM and the TV."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tracker.model.grid import Square
from ui.theme import Ink

_TEETH = (
    (0.14, 0.86),
    (0.26, 0.64),
    (0.38, 0.86),
    (0.5, 0.64),
    (0.62, 0.86),
    (0.74, 0.64),
    (0.86, 0.86),
)


def paint_hazards(squares: Iterable[Square], side: float, painter: QPainter) -> None:
    """From the painter's origin. The teeth lie low in the square, clear of its terrain's marks."""
    # A dark edge keeps them plain on a picture of their own colour.
    pens = QPen(Ink.INK.color(0.8), side / 9), QPen(Ink.STRESS.color(), side / 20)
    for x, y in squares:
        painter.fillRect(QRectF(x * side, y * side, side, side), Ink.STRESS.color(0.2))
        teeth = QPolygonF([QPointF(x + a, y + b) * side for a, b in _TEETH])
        for pen in pens:
            painter.setPen(pen)
            painter.drawPolyline(teeth)

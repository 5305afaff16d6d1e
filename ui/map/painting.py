"""Paints terrain and tokens for the GM and the TV, distinct in shape as well as colour."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from tracker.engine.public_view import PublicToken
from tracker.model.grid import TERRAINS, Terrain
from ui.paint import shapes
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink, Type

_FILLS = {
    Terrain.IMPASSABLE: (Ink.FEAR, 0.22),
    Terrain.OBSCURING: (Ink.SELECTION, 0.14),
    Terrain.BLOCKING: (Ink.FAINT, 0.8),
}


def paint_ground(rows: Sequence[str], side: float, painter: QPainter) -> None:
    width, height = side * len(rows[0]), side * len(rows)
    painter.fillRect(QRectF(0, 0, width, height), Ink.PANEL.color())
    ripples: list[QLineF] = []
    specks: list[QLineF] = []
    for y, row in enumerate(rows):
        for x, ground in enumerate(TERRAINS[sign] for sign in row):
            if ground is not Terrain.OPEN:
                ink, opacity = _FILLS[ground]
                painter.fillRect(QRectF(x * side, y * side, side, side), ink.color(opacity))
            if ground is Terrain.IMPASSABLE:
                ripples += _strokes(x, y, side, (0.2, 0.38, 0.55, 0.38), (0.45, 0.64, 0.8, 0.64))
            elif ground is Terrain.OBSCURING:
                specks += _strokes(
                    x, y, side, (0.3, 0.7, 0.25, 0.45), (0.5, 0.7, 0.5, 0.3), (0.7, 0.7, 0.75, 0.45)
                )
    grid = [QLineF(x * side, 0, x * side, height) for x in range(len(rows[0]) + 1)]
    grid += [QLineF(0, y * side, width, y * side) for y in range(len(rows) + 1)]
    for lines, pen in (
        (ripples, QPen(Ink.FEAR.color(0.6), side / 22)),
        (specks, QPen(Ink.SELECTION.color(0.55), side / 22)),
        (grid, QPen(Ink.LINE.color(), side / 40)),
    ):
        painter.setPen(pen)
        painter.drawLines(lines)


def draw_token(
    sketch: Sketch, square: QRectF, token: PublicToken, style: Type, faint: bool = False
) -> None:
    """A mark that would not fit is left off."""
    side = square.width()
    inner = square.adjusted(side / 16, side / 16, -side / 16, -side / 16)
    ink = Ink.HOPE if token.friendly else Ink.STRESS
    if token.out:
        cross, arm = QPainterPath(), side / 5
        for slope in arm, -arm:
            cross.moveTo(square.center() - QPointF(arm, slope))
            cross.lineTo(square.center() + QPointF(arm, slope))
        sketch.shape(cross, line=ink, thickness=side / 14)
        return
    outline = shapes.circle(inner) if token.friendly else QPainterPath()
    if not token.friendly:
        outline.addRoundedRect(inner, side / 6, side / 6)
    sketch.shape(
        outline, ink, ink if faint else None, 0.15 if faint else 1, side / 24, dashed=faint
    )
    if token.acting:
        sketch.shape(outline, line=Ink.TEXT, thickness=side / 11)
    if style.width(token.mark) <= side and style.pixels <= inner.height():
        sketch.text(square, token.mark, style, ink if faint else Ink.INK, CENTER)


def _strokes(x: int, y: int, side: float, *lines: tuple[float, ...]) -> list[QLineF]:
    return [
        QLineF((x + a) * side, (y + b) * side, (x + c) * side, (y + d) * side)
        for a, b, c, d in lines
    ]

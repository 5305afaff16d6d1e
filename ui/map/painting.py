"""Paints terrain and the grid for the GM and the TV. Terrains differ in shape as well as colour."""

import re
from collections.abc import Sequence
from contextlib import nullcontext

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from tracker.model.grid import SIGNS, Terrain
from ui import theme
from ui.theme import Ink

_Line = tuple[float, float, float, float]

_FILLS = {
    Terrain.IMPASSABLE: (Ink.FEAR, 0.22),
    Terrain.OBSCURING: (Ink.SELECTION, 0.14),
    Terrain.BLOCKING: (Ink.FAINT, 0.8),
}
_FILLS_ON_A_PICTURE = _FILLS | {Terrain.BLOCKING: (Ink.INK, 0.5)}
_MARKS: dict[Terrain, tuple[_Line, ...]] = {
    Terrain.IMPASSABLE: ((0.2, 0.38, 0.55, 0.38), (0.45, 0.64, 0.8, 0.64)),
    Terrain.OBSCURING: ((0.3, 0.7, 0.25, 0.45), (0.5, 0.7, 0.5, 0.3), (0.7, 0.7, 0.75, 0.45)),
    Terrain.BLOCKING: ((0.3, 0.3, 0.7, 0.7), (0.7, 0.3, 0.3, 0.7)),
}


def paint_ground(
    rows: Sequence[str], side: float, painter: QPainter, on_a_picture: bool = False
) -> None:
    """From the painter's origin. A picture has been painted already, and shows through."""
    width, height = side * len(rows[0]), side * len(rows)
    if not on_a_picture:
        painter.fillRect(QRectF(0, 0, width, height), Ink.PANEL.color())
    with theme.dark() if on_a_picture else nullcontext():
        for terrain, (ink, opacity) in (_FILLS_ON_A_PICTURE if on_a_picture else _FILLS).items():
            marks: list[QLineF] = []
            for y, row in enumerate(rows):
                for run in re.finditer(f"{re.escape(SIGNS[terrain])}+", row):
                    area = QRectF(run.start() * side, y * side, len(run[0]) * side, side)
                    painter.fillRect(area, ink.color(opacity))
                    marks += (
                        QLineF((x + a) * side, (y + b) * side, (x + c) * side, (y + d) * side)
                        for x in range(*run.span())
                        for a, b, c, d in _MARKS[terrain]
                    )
            if on_a_picture and terrain is not Terrain.BLOCKING:  # which may be of any colour
                painter.setPen(QPen(Ink.INK.color(0.7), side / 10))
                painter.drawLines(marks)
            mark_ink = Ink.FAINT if terrain is Terrain.BLOCKING else ink
            painter.setPen(QPen(mark_ink.color(0.9 if on_a_picture else 0.6), side / 22))
            painter.drawLines(marks)
        painter.setPen(QPen(Ink.INK.color(0.4) if on_a_picture else Ink.LINE.color(), side / 40))
        painter.drawLines(grid_lines(len(rows[0]), len(rows), side))


def grid_lines(columns: int, rows: int, side: float) -> list[QLineF]:
    down = [QLineF(x * side, 0, x * side, rows * side) for x in range(columns + 1)]
    return down + [QLineF(0, y * side, columns * side, y * side) for y in range(rows + 1)]

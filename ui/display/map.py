"""A map with its pieces. Each kind of ground has a pattern, and each side a shape."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from tracker.engine.public_view import PublicGround, PublicMap, PublicToken
from ui.display.fitting import Unit
from ui.paint import shapes
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink, Type

_LEGIBLE_SQUARE = 1.6
_ROOMIEST_SQUARE = 4
_FILLS = {
    PublicGround.GAP: (Ink.FEAR, 0.22),
    PublicGround.HAZE: (Ink.SELECTION, 0.14),
    PublicGround.WALL: (Ink.FAINT, 0.8),
}


class _Ground(Struct, frozen=True):
    rows: Sequence[Sequence[PublicGround]]
    side: float

    def paint(self, painter: QPainter) -> None:
        paint_ground(self.rows, self.side, painter)


def map_drawing(shown: PublicMap, width: float, height: float, unit: Unit) -> Sketch:
    """A large map is cut to where the pieces are, if that lets their marks be read."""
    across, down = range(len(shown.rows[0])), range(len(shown.rows))
    legible = unit(_LEGIBLE_SQUARE)
    near_across = _window(across, [each.column for each in shown.pieces], int(width // legible))
    near_down = _window(down, [each.row for each in shown.pieces], int(height // legible))
    if near_across and near_down:
        across, down = near_across, near_down
    side = min(width / len(across), height / len(down), unit(_ROOMIEST_SQUARE))
    sketch = Sketch(side * len(across), side * len(down))
    rows = [shown.rows[y][across.start : across.stop] for y in down]
    sketch.strokes.append(_Ground(rows, side))
    covered = {(each.column, each.row) for each in shown.pieces if not each.out}
    for piece in shown.pieces:
        if not (piece.out and (piece.column, piece.row) in covered):
            corner = (piece.column - across.start) * side, (piece.row - down.start) * side
            draw_piece(sketch, QRectF(*corner, side, side), piece, unit.type(bold=True))
    return sketch


def paint_ground(rows: Sequence[Sequence[PublicGround]], side: float, painter: QPainter) -> None:
    width, height = side * len(rows[0]), side * len(rows)
    painter.fillRect(QRectF(0, 0, width, height), Ink.PANEL.color())
    ripples: list[QLineF] = []
    specks: list[QLineF] = []
    for y, row in enumerate(rows):
        for x, ground in enumerate(row):
            if ground is not PublicGround.OPEN:
                ink, opacity = _FILLS[ground]
                painter.fillRect(QRectF(x * side, y * side, side, side), ink.color(opacity))
            if ground is PublicGround.GAP:
                ripples += _strokes(x, y, side, (0.2, 0.38, 0.55, 0.38), (0.45, 0.64, 0.8, 0.64))
            elif ground is PublicGround.HAZE:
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


def draw_piece(
    sketch: Sketch, square: QRectF, piece: PublicToken, style: Type, faint: bool = False
) -> None:
    """A mark that would not fit is left off."""
    side = square.width()
    inner = square.adjusted(side / 16, side / 16, -side / 16, -side / 16)
    ink = Ink.HOPE if piece.friendly else Ink.STRESS
    if piece.out:
        cross, arm = QPainterPath(), side / 5
        for slope in arm, -arm:
            cross.moveTo(square.center() - QPointF(arm, slope))
            cross.lineTo(square.center() + QPointF(arm, slope))
        sketch.shape(cross, line=ink, thickness=side / 14)
        return
    outline = shapes.circle(inner) if piece.friendly else QPainterPath()
    if not piece.friendly:
        outline.addRoundedRect(inner, side / 6, side / 6)
    sketch.shape(
        outline, ink, ink if faint else None, 0.15 if faint else 1, side / 24, dashed=faint
    )
    if piece.acting:
        sketch.shape(outline, line=Ink.TEXT, thickness=side / 11)
    if style.width(piece.mark) <= side and style.pixels <= inner.height():
        sketch.text(square, piece.mark, style, ink if faint else Ink.INK, CENTER)


def _window(whole: range, wanted: Sequence[int], room: int) -> range | None:
    """As much of `whole` as there is room for, with all that is wanted in it."""
    if len(whole) <= room:
        return whole
    if not wanted or max(wanted) - min(wanted) >= room:
        return None
    start = min(max(0, (min(wanted) + max(wanted) + 1 - room) // 2), len(whole) - room)
    return range(start, start + room)


def _strokes(x: int, y: int, side: float, *lines: tuple[float, ...]) -> list[QLineF]:
    return [
        QLineF((x + a) * side, (y + b) * side, (x + c) * side, (y + d) * side)
        for a, b, c, d in lines
    ]

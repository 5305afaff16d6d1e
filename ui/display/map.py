"""The map on the players' screen."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tracker.engine.public_view import PublicMap
from ui.display.fitting import Unit
from ui.map.painting import draw_token, paint_ground
from ui.paint.sketch import Sketch

_LEGIBLE_SQUARE = 1.6
_ROOMIEST_SQUARE = 4


class _Ground(Struct, frozen=True):
    rows: Sequence[str]
    side: float

    def paint(self, painter: QPainter) -> None:
        paint_ground(self.rows, self.side, painter)


def map_drawing(shown: PublicMap, width: float, height: float, unit: Unit) -> Sketch:
    """Crops a large map to the area with tokens, if that makes their labels legible."""
    across, down = range(len(shown.rows[0])), range(len(shown.rows))
    legible = unit(_LEGIBLE_SQUARE)
    near_across = _window(across, [each.column for each in shown.tokens], int(width // legible))
    near_down = _window(down, [each.row for each in shown.tokens], int(height // legible))
    if near_across and near_down:
        across, down = near_across, near_down
    side = min(width / len(across), height / len(down), unit(_ROOMIEST_SQUARE))
    sketch = Sketch(side * len(across), side * len(down))
    rows = [shown.rows[y][across.start : across.stop] for y in down]
    sketch.strokes.append(_Ground(rows, side))
    covered = {(each.column, each.row) for each in shown.tokens if not each.out}
    for token in shown.tokens:
        if not (token.out and (token.column, token.row) in covered):
            corner = (token.column - across.start) * side, (token.row - down.start) * side
            draw_token(sketch, QRectF(*corner, side, side), token, unit.type(bold=True))
    return sketch


def _window(whole: range, wanted: Sequence[int], room: int) -> range | None:
    """A range of at most `room` within `whole` that covers `wanted`, or None if there is none."""
    if len(whole) <= room:
        return whole
    if not wanted or max(wanted) - min(wanted) >= room:
        return None
    start = min(max(0, (min(wanted) + max(wanted) + 1 - room) // 2), len(whole) - room)
    return range(start, start + room)

"""The screen with a map: a line above it, the turns below it, and a column at its side."""

from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicMap, PublicView
from ui.display.announcement import announcement
from ui.display.fitting import Unit
from ui.display.map import lay_out_at_true_scale, map_drawing
from ui.display.party import party_row
from ui.display.strips import turns
from ui.paint.sketch import Sketch

_COLUMN_SHARE = 0.19


def map_area(width: float, height: float) -> QRectF:
    """At least two thirds of the screen, coordinates included.

    It depends on the screen alone, so that nothing that happens in a fight moves the map.
    """
    line = height / 40
    left, top = round(0.5 * line), round(2.7 * line)
    right = round(width * (1 - _COLUMN_SHARE) - line)
    return QRectF(left, top, right - left, round(height - 3 * line) - top)


def lay_out_with_map(
    view: PublicView, shown: PublicMap, unit: Unit, still: Sketch, animated: Sketch
) -> None:
    if shown.true_scale:
        lay_out_at_true_scale(shown, shown.true_scale, still)
        return
    area = map_area(still.width, still.height)
    ground = map_drawing(shown, area.width(), area.height(), unit)
    still.place(ground, area.center() - QPointF(ground.width / 2, ground.height / 2))
    above = QRectF(area.left(), 0, area.width(), area.top())
    still.paragraph(above, view.title, unit.type(1.6, serif=True), most_lines=1)
    still.place(turns(view.turns, area.width(), unit), area.bottomLeft() + QPointF(0, unit(0.5)))
    column = QRectF(area.right() + unit(0.5), unit(0.5), 0, still.height - unit(1))
    column.setRight(still.width - unit(0.5))
    if view.announcement:
        news = announcement(view.announcement, column.width(), column.height() / 2, (unit,))
        animated.place(news, column.topLeft())
        column.setTop(column.top() + news.height + unit(0.5))
    still.place(party_row(view.party, column.width(), column.height(), (unit,)), column.topLeft())

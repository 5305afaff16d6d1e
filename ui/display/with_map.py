"""The screen with a map: a line above it, the turns below it, and a column at its side."""

from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicMap, PublicView
from ui.display.announcement import announcement, face_of, involved, what_to_announce
from ui.display.combatants import combatant_grid
from ui.display.fitting import LINES_PER_SCREEN, Unit
from ui.display.heading import clocks, draw_named_pool
from ui.display.layers import Layers
from ui.display.map import inside_coordinates, lay_out_at_true_scale, map_drawing
from ui.display.map_framing import Framing, at_true_scale, fitted
from ui.display.map_ground import FoggedPicture
from ui.display.names import short_name
from ui.display.party import party_column
from ui.display.turns import turns
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink

_COLUMN_SHARE = 0.19
_LEAST_ANNOUNCEMENT = 10.2
"""In units. The party always leaves this much, so that its cards stay put from roll to roll."""
_LEAST_FOR_ADVERSARIES = 4


def map_area(width: float, height: float) -> QRectF:
    """At least two thirds of the screen, coordinates included.

    It depends on the screen alone, so that nothing that happens in a fight moves the map.
    """
    line = height / LINES_PER_SCREEN
    left, top = round(0.5 * line), round(2.6 * line)
    right = round(width * (1 - _COLUMN_SHARE) - line)
    return QRectF(left, top, right - left, round(height - 3.1 * line) - top)


def framing_on(shown: PublicMap, width: float, height: float) -> Framing:
    """On a screen of that size."""
    if scale := shown.true_scale:
        side = scale.pixels_an_inch(width, height) * scale.square
        return at_true_scale(shown, QRectF(0, 0, width, height), side)
    area = map_area(width, height)
    return fitted(shown, inside_coordinates(shown, area.width(), area.height(), Unit.of(height)))


def part_in_view(shown: PublicMap, width: float, height: float) -> QRectF:
    """In squares. The GM's own map outlines it."""
    framing = framing_on(shown, width, height)
    part = framing.visible.translated(-framing.corner)
    return QRectF(part.topLeft() / framing.side, part.size() / framing.side)


def lay_out_with_map(
    view: PublicView, shown: PublicMap, picture: FoggedPicture | None, unit: Unit, layers: Layers
) -> None:
    if shown.true_scale:
        lay_out_at_true_scale(shown, picture, shown.true_scale, layers.still)
        return
    still, area = layers.still, map_area(layers.whole.width(), layers.whole.height())
    ground = map_drawing(shown, picture, area.width(), area.height(), unit)
    still.place(ground, area.center() - QPointF(ground.width / 2, ground.height / 2))
    width = area.width() - unit(0.8)
    _draw_above(still, QRectF(area.left() + unit(0.4), unit(0.1), width, area.top()), view, unit)
    below = QRectF(area.left() + unit(0.4), area.bottom(), width, still.height - area.bottom())
    if view.turns:
        names = [each.name for each in view.party]
        strip = turns(view.turns, names, width, unit, lines=2, caption=False)
        still.place(strip, QPointF(below.left(), below.center().y() - strip.height / 2))
    else:
        still.text(below, view.subtitle, unit.type(), Ink.MUTED)
    column = layers.whole.adjusted(area.right() + unit(0.5), unit(0.5), -unit(0.5), -unit(0.5))
    _lay_out_column(view, column, unit, layers)


def _draw_above(sketch: Sketch, line: QRectF, view: PublicView, unit: Unit) -> None:
    """The title, with the pools and the round at its right."""
    for pool in view.pools[:2]:
        line.setRight(draw_named_pool(sketch, line, pool, unit, 0.7) - unit(1.2))
    if view.turns:
        caption = short_name(view.turns.caption, unit.type(), line.width() / 2)
        used = sketch.text(line, caption, unit.type(), align=RIGHT)
        line.setRight(line.right() - used - unit(1))
    styles = [unit.type(size, serif=True) for size in (1.7, 1.4, 1.1)]
    style = next((each for each in styles if each.width(view.title) <= line.width()), styles[-1])
    sketch.text(line, view.title, style)


def _lay_out_column(view: PublicView, room: QRectF, unit: Unit, layers: Layers) -> None:
    """The tokens show the adversaries, so they are listed only if there is room to spare."""
    width, gap, marked = room.width(), unit(0.35), involved(view)
    if view.clocks:
        strip = clocks(view.clocks[:4], width - unit(0.4), unit)
        layers.still.place(strip, room.topLeft() + QPointF(unit(0.2), 0))
        room.setTop(room.top() + strip.height + gap)
    party = party_column(view.party, marked, width, room.height() - unit(_LEAST_ANNOUNCEMENT), unit)
    layers.still.place(party, room.bottomLeft() - QPointF(0, party.height))
    room.setBottom(room.bottom() - party.height - gap)
    if told := what_to_announce(view):
        height = min(room.height(), unit(15))
        card = announcement(told, face_of(view, told.actor), width, height, (unit,))
        layers.animated.place(card, room.topLeft())
        room.setTop(room.top() + card.height + gap)
    if view.combatants and room.height() >= unit(_LEAST_FOR_ADVERSARIES):
        side = combatant_grid(view.combatants, marked, width, room.height(), (unit,))
        if side.height <= room.height():
            layers.still.place(side, room.topLeft())

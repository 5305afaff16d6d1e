"""The screen without a map: the heading, adversaries beside the announcement, and the party."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicView
from ui.display.announcement import announcement, face_of, involved, what_to_announce
from ui.display.combatants import combatant_grid
from ui.display.fitting import Unit
from ui.display.heading import heading
from ui.display.layers import Layers
from ui.display.party import party_row
from ui.display.recap import recap
from ui.display.said import said
from ui.display.turns import turns
from ui.paint.sketch import Sketch

_LEAST_MIDDLE = 8.5
"""In units: what the party must leave for the adversaries and the announcement."""
_COMBATANTS_SHARE = 0.55
_WIDEST_ANNOUNCEMENT = 34


def lay_out_table(view: PublicView, units: Sequence[Unit], layers: Layers) -> None:
    unit, marked = units[-1], involved(view)
    room = _under_heading(view, unit, layers)
    if view.turns:
        names = [each.name for each in view.party]
        strip = turns(view.turns, names, room.width(), unit, lines=3, caption=True)
        layers.still.place(strip, room.topLeft() + QPointF(0, unit(0.3)))
        room.setTop(room.top() + strip.height + unit(0.3))
    layers.shade(0, room.top())
    height = room.height() - unit(_LEAST_MIDDLE + 1.4)
    party = party_row(view.party, marked, room.width(), height, units)
    layers.still.place(party, QPointF(_centred(room, party).x(), room.bottom() - party.height))
    room.adjust(0, unit(0.7), 0, -party.height - unit(0.7))
    if view.combatants:
        width = room.width() * _COMBATANTS_SHARE
        side = combatant_grid(view.combatants, marked, width, room.height(), units)
        layers.still.place(side, QPointF(room.left(), _centred(room, side).y()))
        room.setLeft(room.left() + side.width + unit(0.6))
    if told := what_to_announce(view):
        width = min(room.width(), units[0](_WIDEST_ANNOUNCEMENT))
        card = announcement(told, face_of(view, told.actor), width, room.height(), units)
        layers.animated.place(card, _centred(room, card))


def lay_out_words(view: PublicView, unit: Unit, layers: Layers) -> None:
    """A line that the GM has put up, or the recap, in place of the table."""
    room = _under_heading(view, unit, layers)
    layers.shade(0, room.top())
    room.setTop(room.top() + unit(0.8))
    draw = said if view.said else recap
    words = draw(view.said or view.recap, room.width(), room.height(), unit)
    at = _centred(room, words)
    layers.still.place(words, at)
    layers.shade(at.y(), at.y() + words.height)


def _under_heading(view: PublicView, unit: Unit, layers: Layers) -> QRectF:
    room = layers.whole.adjusted(unit(1.6), unit(1), -unit(1.6), -unit(1.1))
    top = heading(view, room.width(), unit)
    layers.still.place(top, room.topLeft())
    return room.adjusted(0, top.height, 0, 0)


def _centred(room: QRectF, sketch: Sketch) -> QPointF:
    corner = room.center() - QPointF(sketch.width, sketch.height) / 2
    return QPointF(corner.toPoint())

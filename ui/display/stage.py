"""Lays a public view out on a screen of any size, and paints it."""

from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QRadialGradient

from tracker.engine.public_view import PublicView
from ui import theme
from ui.display.announcement import announcement
from ui.display.combatants import combatant_grid
from ui.display.fitting import Unit
from ui.display.heading import heading
from ui.display.party import party_row
from ui.display.recap import recap
from ui.display.said import said
from ui.display.strips import clocks, turns
from ui.display.with_map import lay_out_with_map
from ui.paint import shapes
from ui.paint.sketch import Sketch
from ui.theme import Ink

_PARTY_SHARE = 0.38
_COMBATANTS_SHARE = 0.5


class Stage(Struct, frozen=True, dict=True):
    view: PublicView | None
    """None while the curtain is down."""
    size: QSize
    scale: float = 1.0

    @cached_property
    def layers(self) -> tuple[Sketch, Sketch]:
        """The static layer, and the announcement layer, which is animated."""
        still, animated = (Sketch(self.size.width(), self.size.height()) for _ in range(2))
        if self.view is None:
            _draw_curtain(still)
        else:
            self._lay_out(self.view, still, animated)
        return still, animated

    def paint(self, painter: QPainter, backdrop: QImage | None, entrance: float = 1.0) -> None:
        """`entrance` runs from 0 to 1 as the announcement appears."""
        still, animated = self.layers
        with theme.dark():
            self._paint_ground(painter, backdrop if self.view else None)
            still.paint(painter)
            painter.save()
            painter.setOpacity(min(1, entrance))
            painter.translate(0, (1 - entrance) * self.size.height() / 24)
            animated.paint(painter)
            painter.restore()

    def _lay_out(self, view: PublicView, still: Sketch, animated: Sketch) -> None:
        unit = Unit.of(still.height)
        # The GM's larger text is given up only when nothing fits at that size.
        units = tuple(dict.fromkeys([Unit.of(still.height, self.scale), unit]))
        if view.map and not (view.recap or view.said):
            lay_out_with_map(view, view.map, unit, still, animated)
            return
        room = QRectF(0, 0, still.width, still.height).adjusted(
            unit(2), unit(1.4), -unit(2), -unit(1.6)
        )
        top = heading(view, room.width(), unit)
        still.place(top, room.topLeft())
        room.setTop(room.top() + top.height + unit(0.5))
        if view.recap or view.said:
            draw = said if view.said else recap
            story = draw(view.said or view.recap, room.width(), room.height(), unit)
            still.place(story, _centred(room, story))
            return
        for strip in clocks(view.clocks, room.width(), unit), turns(view.turns, room.width(), unit):
            still.place(strip, room.topLeft())
            room.setTop(room.top() + strip.height)
        party = party_row(
            view.party, room.width(), min(still.height * _PARTY_SHARE, room.height() / 2), units
        )
        still.place(party, QPointF(room.left(), room.bottom() - party.height))
        room.adjust(0, unit(0.3), 0, -party.height - unit(0.8))
        if view.combatants:
            side = combatant_grid(
                view.combatants, room.width() * _COMBATANTS_SHARE, room.height(), units
            )
            still.place(side, _centred(room, side))
            room.setLeft(room.left() + side.width + unit(1.5))
        if view.announcement:
            moment = announcement(view.announcement, room.width(), room.height(), units)
            animated.place(moment, _centred(room, moment))

    def _paint_ground(self, painter: QPainter, backdrop: QImage | None) -> None:
        whole = QRectF(0, 0, self.size.width(), self.size.height())
        painter.fillRect(whole, Ink.INK.color())
        if backdrop:
            covering = backdrop.size().scaled(
                self.size, Qt.AspectRatioMode.KeepAspectRatioByExpanding
            )
            area = QRectF(0, 0, covering.width(), covering.height())
            area.moveCenter(whole.center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, backdrop)
            painter.fillRect(whole, Ink.INK.color(0.72))  # so that text reads on any picture
        else:
            glow = QRadialGradient(whole.width() * 0.72, whole.height() * 0.45, whole.width() * 0.6)
            glow.setColorAt(0, Ink.FEAR.color(0.1))
            glow.setColorAt(1, Ink.FEAR.color(0))
            painter.fillRect(whole, glow)


def _centred(room: QRectF, sketch: Sketch) -> QPointF:
    return QPointF(room.left(), round(room.center().y() - sketch.height / 2))


def _draw_curtain(sketch: Sketch) -> None:
    side = sketch.height / 14
    for place, shape, ink in (-1.15, shapes.circle, Ink.HOPE), (0.15, shapes.diamond, Ink.FEAR):
        outline = QRectF(sketch.width / 2 + place * side, (sketch.height - side) / 2, side, side)
        sketch.shape(shape(outline), ink, opacity=0.35)

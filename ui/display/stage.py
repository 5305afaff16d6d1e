"""Lays a public view out on a screen of any size, and paints it."""

from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tracker.engine.public_view import PublicView
from ui import theme
from ui.display.fitting import Unit
from ui.display.ground import paint_ground, shading_changes
from ui.display.layers import Layers
from ui.display.map_ground import FoggedPicture
from ui.display.shown_picture import lay_out_picture
from ui.display.table import lay_out_table, lay_out_words
from ui.display.with_map import lay_out_with_map
from ui.paint.repainting import changes
from ui.paint.sketch import Sketch
from ui.paint.strokes import EVERYWHERE, extent_of
from ui.theme import Ink

_RISE = 1 / 24
"""How far below its place an announcement starts, as a share of the screen's height."""


class Stage(Struct, frozen=True, dict=True):
    view: PublicView | None
    """None while the curtain is down."""
    size: QSize
    scale: float = 1.0
    map_picture: FoggedPicture | None = None

    @property
    def layers(self) -> tuple[Sketch, Sketch]:
        """The static layer, and the announcement layer, which is animated."""
        return self._laid_out.still, self._laid_out.animated

    def paint(self, painter: QPainter, entrance: float = 1.0) -> None:
        """`entrance` runs from 0 to 1 as the announcement appears."""
        layers = self._laid_out
        with theme.dark():
            if layers.plain:
                painter.fillRect(layers.whole, Ink.INK.color())
            else:
                paint_ground(painter, self.size, layers.backdrop, layers.shades)
            layers.still.paint(painter)
            if entrance <= 0:
                return
            painter.save()
            painter.setOpacity(min(1, entrance))
            painter.translate(0, (1 - entrance) * self.size.height() * _RISE)
            layers.animated.paint(painter)
            painter.restore()

    def changes_since(self, was: "Stage") -> list[QRectF]:
        """Outside these rectangles, the two look alike."""
        if not (was.view and self.view and was.size == self.size):
            return [EVERYWHERE]
        old, new = was._laid_out, self._laid_out
        if (old.backdrop, old.plain) != (new.backdrop, new.plain):
            return [EVERYWHERE]
        patches = changes(old.still.strokes, new.still.strokes)
        if new.backdrop:
            patches += shading_changes(self.size, old.shades, new.shades)
        if old.animated.strokes != new.animated.strokes:
            patches += was.entrance_area, self.entrance_area
        return patches

    @cached_property
    def entrance_area(self) -> QRectF:
        """All that the announcement passes over as it rises, a little too far, and settles."""
        card = extent_of(self._laid_out.animated.strokes)
        rise = self.size.height() * _RISE
        return card if card.isNull() else card.adjusted(0, -rise / 4, 0, rise)

    @cached_property
    def _laid_out(self) -> Layers:
        view, height = self.view, self.size.height()
        layers, unit = Layers(self.size.width(), height), Unit.of(height)
        if view is None:
            return layers
        if view.picture:
            lay_out_picture(view, unit, layers)
        elif view.said or view.recap:
            layers.backdrop = view.backdrop
            lay_out_words(view, unit, layers)
        elif view.map:
            lay_out_with_map(view, view.map, self.map_picture, unit, layers)
        else:
            layers.backdrop = view.backdrop
            # The GM's larger text is given up only when nothing fits at that size.
            lay_out_table(view, tuple(dict.fromkeys([Unit.of(height, self.scale), unit])), layers)
        return layers

"""A map with its brushes above it, and a caption about the square under the pointer."""

import re
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.commands.maps import Paint, Resize
from tracker.engine.map_places import MapKey
from tracker.model.grid import Square, Terrain, square_name
from tracker.words import counted
from ui import theme
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.map.view import MapView
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.labels import ElidedLabel
from ui.widgets.layouts import column

_BRUSHES = {
    Terrain.IMPASSABLE: ("Impassable", "It can be seen through, but not entered"),
    Terrain.OBSCURING: ("Obscuring", "It can be entered, but not seen through"),
    Terrain.BLOCKING: ("Blocking", "It can be neither entered nor seen through"),
    Terrain.OPEN: ("Erase", "It leaves open ground"),
}


class MapEditor(QWidget):
    def __init__(self, context: AnyContext, prepared_id: int | None = None) -> None:
        """Without the id of a prepared encounter, it changes the map in play."""
        super().__init__()
        self._context = context
        self._key = MapKey.prepared(prepared_id) if prepared_id else MapKey()
        self.advice = (
            f"Pick a terrain ({ActionId.NEXT_BRUSH.key}) and drag. The wheel zooms, and dragging "
            "the ground pans."
        )
        self._brush: Terrain | None = None
        self._rounds: int | None = None
        self.view = MapView()
        self.caption = ElidedLabel("muted", theme.SMALL)
        self.tools = Canvas("Map tools", self._draw_tools, grows=True)
        self.setLayout(column(self.tools, (self.view, 1), self.caption, gap=3))
        self.view.pointed.connect(self.point)
        self.view.stepped.connect(self.step)
        self.view.stroked.connect(self._paint)

    def catch_up(self) -> None:
        """Updates the cursor, the tools and the caption after the scene has changed."""
        self.view.move_cursor(self.view.cursor_square)
        self.tools.follow(self.view.map_scene.map.size)
        self.point(None)

    def take_brush(self, brush: Terrain | None) -> None:
        self._brush, self.view.painting = brush, brush is not None
        self.view.move_cursor(self.view.cursor_square)
        if brush and self.tools.hasFocus():
            self.view.setFocus()
        self.tools.redraw()
        self.point(None)

    def next_brush(self) -> None:
        ring = [None, *_BRUSHES, None]
        self.view.setFocus()
        self.take_brush(ring[ring.index(self._brush) + 1])

    def step(self, square: Square, shifted: bool) -> None:
        self.point(square)

    def point(self, square: Square | None) -> None:
        """Updates the caption for a square. None means that the mouse is off the map."""
        square = square or (self.view.cursor_square if self.view.hasFocus() else None)
        if self._brush:
            self.view.map_scene.show_way(None, sighting=False)
            self.caption.setText(self._how_to_paint(self._brush))
        else:
            self.caption.setText(self.trace(square) or self.advice)

    def trace(self, square: Square | None) -> str:
        """Draws the path to the square, and returns a description of it."""
        return self.view.map_scene.show_way(square, sighting=False)

    def chips(self) -> list[Chip]:
        width, height = self.view.map_scene.map.size
        facts = f"{width} by {height} squares. Paint lasts {_lasting(self._rounds)}."
        menu = Chip("Map", menu=self._menu, tip=facts, name="Map menu")
        return [*map(self._brush_chip, _BRUSHES), menu]

    def _brush_chip(self, terrain: Terrain) -> Chip:
        (title, effect), held = _BRUSHES[terrain], terrain is self._brush
        return Chip(
            title,
            partial(self.take_brush, None if held else terrain),
            chosen=held,
            tip=f"{'In hand' if held else 'Put away'}. {effect}.",
            name=f"Paint {terrain} ground",
        )

    def _draw_tools(self, sketch: Sketch) -> None:
        sketch.height = parts.chips(sketch, QRectF(0, 0, sketch.width, 24), self.chips())

    def _how_to_paint(self, brush: Terrain) -> str:
        paint = f"{brush} {_lasting(self._rounds)}"
        if self.view.hasFocus():
            where = square_name(self.view.cursor_square)
            return f"{where} · Space paints {paint}. Shift and arrows mark an area."
        return f"Drag to paint {paint}. Esc stops."

    def _menu(self) -> Items:
        lasting = [
            Action(
                _lasting(rounds).capitalize(),
                partial(self._last, rounds),
                checked=rounds == self._rounds,
            )
            for rounds in (None, 1, 2, 3, 4, 5, 6, 10)
        ]
        return [
            Submenu("Paint lasts", lasting),
            Action("Size…", self._ask_size),
            None,
            *self.view.zooming(),
        ]

    def _last(self, rounds: int | None) -> None:
        self._rounds = rounds
        self.take_brush(self._brush)

    def _ask_size(self) -> None:
        def answer(text: str) -> None:
            if match := re.fullmatch(r"\s*([0-9]{1,9})\D+([0-9]{1,9})\s*", text):
                width, height = map(int, match.groups())
                self._context.store.try_apply(Resize(width, height, of=self._key))
            else:
                self._context.footer.refuse("Type the width and the height, such as 20x14.")

        size = "x".join(map(str, self.view.map_scene.map.size))
        self._context.footer.ask("The map's size:", answer, size)

    def _paint(self, squares: tuple[Square, ...]) -> None:
        if self._brush and squares:
            stroke = Paint(squares, self._brush, self._rounds, of=self._key)
            self._context.store.try_apply(stroke)


def _lasting(rounds: int | None) -> str:
    return f"for {counted(rounds, 'round')}" if rounds else "for good"

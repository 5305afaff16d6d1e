"""The map with its tools above it, and a line under it about the square at the pointer."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QWidget

from tracker.core.words import counted
from tracker.games.ogre_dust.commands.drawing import Paint, Resize
from tracker.games.ogre_dust.terrain import Square, Terrain
from ui import theme
from ui.games.ogre_dust.hand import Hand
from ui.games.ogre_dust.map_items import rect_of
from ui.games.ogre_dust.map_view import MapView
from ui.widgets import parts
from ui.widgets.actions import Action, Items, Submenu, pop_up
from ui.widgets.canvas import Canvas
from ui.widgets.layouts import column
from ui.widgets.parts import Chip
from ui.widgets.plain import ElidedLabel
from ui.widgets.sketch import Sketch

_BRUSHES = {
    Terrain.IMPASSABLE: ("Impassable", "Can be seen through, but not entered"),
    Terrain.OBSCURING: ("Obscuring", "Can be entered, but not seen through"),
    Terrain.BLOCKING: ("Blocking", "Can be neither entered nor seen through"),
    Terrain.OPEN: ("Erase", "Paints open ground"),
}


class MapPanel(QWidget):
    def __init__(self, hand: Hand, menu_of: Callable[[int], Items]) -> None:
        super().__init__()
        self._hand, self._menu_of = hand, menu_of
        self._brush: Terrain | None = None
        self._rounds: int | None = None
        self.placing = False
        self.view = MapView()
        self.caption = ElidedLabel("muted", theme.SMALL)
        self._tools = Canvas("Map tools", self._draw_tools, grows=True)
        self.setLayout(column(self._tools, (self.view, 1), self.caption, gap=3))
        self.view.pointed.connect(self._point)
        self.view.clicked.connect(self._click)
        self.view.asked.connect(self._ask)
        self.view.lifted.connect(self._lift)
        self.view.dropped.connect(self._drop)
        self.view.stroked.connect(self._paint)

    def refresh(self) -> None:
        now = self._hand.now
        if not now.board:
            self.hide()
            return
        if self.parentWidget():  # or it would open as a window of its own
            self.show()
        self.view.map.show_campaign(now, now.board)
        self.view.map.show_reach(now, self._hand.selected)
        if destination := self._hand.destination:
            self.view.ensureVisible(rect_of(destination), 0, 0)
        self._point(None)

    def zooming(self) -> Items:
        return [
            Action("Zoom in", partial(self.view.zoom, 1.25), ("+", "=")),
            Action("Zoom out", partial(self.view.zoom, 0.8), ("-",)),
            Action("Show the whole map", self.view.fit, ("F",)),
        ]

    def put_the_brush_away(self) -> None:
        self._take(None, False)

    def _take(self, brush: Terrain | None, placing: bool) -> None:
        self._brush, self.placing, self.view.painting = brush, placing, brush is not None
        self._tools.redraw()
        self._point(None)

    def _draw_tools(self, sketch: Sketch) -> None:
        placing = partial(self._take, None, not self.placing)
        chips = [Chip("Place", placing, chosen=self.placing, tip="Drag freely, as with Shift")]
        for terrain, (name, hint) in _BRUSHES.items():
            held = terrain is self._brush
            chips.append(
                Chip(
                    name,
                    partial(self._take, None if held else terrain, False),
                    chosen=held,
                    tip=hint,
                )
            )
        chips.append(Chip("Map", menu=self._menu, name="Map menu"))
        sketch.height = parts.chips(sketch, QRectF(0, 0, sketch.width, 24), chips)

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
            *self.zooming(),
        ]

    def _last(self, rounds: int | None) -> None:
        self._rounds = rounds
        self._point(None)

    def _ask_size(self) -> None:
        def answer(text: str) -> None:
            if match := re.fullmatch(r"\s*([0-9]{1,9})\D+([0-9]{1,9})\s*", text):
                self._hand.table.run(Resize(int(match[1]), int(match[2])))
            else:
                footer.refuse("Type the width and the height, such as 20x14.")

        footer = self._hand.table.desk.footer
        footer.ask("The map's size:", answer, "x".join(map(str, self.view.map.board.size)))

    def _point(self, square: Square | None) -> None:
        """With the pointer elsewhere, it shows the move or the shot in hand."""
        hand, scene = self._hand, self.view.map
        square = square or hand.destination or scene.board.square_of(hand.target_id)
        sighting = not self.view.dragging and square in scene.on_square
        advice = "Drag a token to move it. The wheel zooms, and dragging the ground pans."
        if self._brush:
            advice = f"Drag to paint {self._brush} {_lasting(self._rounds)}. Esc stops."
        self.caption.setText(scene.show_way(square, sighting) or advice)

    def _click(self, square: Square) -> None:
        hand, who = self._hand, self.view.map.on_square.get(square)
        if who and not (hand.selected and hand.now.absence(who) and not hand.aim):
            hand.click(who.id)
        elif hand.selected and square in self.view.map.board.ground:
            hand.hold(hand.going(hand.selected.id, square, self.placing))

    def _ask(self, fighter_id: int, at: QPoint) -> None:
        pop_up(self, self._menu_of(fighter_id), at)

    def _lift(self, fighter_id: int) -> None:
        """Only the map changes, since redrawing every card would make the drag start late."""
        self.view.map.show_reach(self._hand.now, self._hand.now.who(fighter_id))

    def _drop(self, fighter_id: int, square: Square, shifted: bool) -> None:
        if square != self.view.map.board.square_of(fighter_id):
            self._hand.table.run(self._hand.going(fighter_id, square, shifted or self.placing))
        self.refresh()

    def _paint(self, squares: tuple[Square, ...]) -> None:
        if self._brush and squares:
            self._hand.table.run(Paint(squares, self._brush, self._rounds))


def _lasting(rounds: int | None) -> str:
    return f"for {counted(rounds, 'round')}" if rounds else "for good"

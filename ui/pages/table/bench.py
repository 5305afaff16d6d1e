"""Whoever is benched, a click away from rejoining."""

from functools import partial

from PySide6.QtCore import QRectF

from tracker.commands.party import Rejoin
from ui.context.game_context import AnyContext
from ui.paint.canvas import Canvas
from ui.paint.parts import Chip
from ui.paint.short_labels import calling_name
from ui.paint.sketch import Sketch
from ui.play.chip_line import draw_chip_line

_HEIGHT = 23


class BenchStrip(Canvas):
    def __init__(self, context: AnyContext) -> None:
        super().__init__("The bench", self._draw_bench)
        self._store = context.store
        self.setFixedHeight(_HEIGHT)
        context.store.changed.connect(self._refresh)
        if not self._chips():  # showing it now, before it has a parent, would open a window
            self.hide()

    def _chips(self) -> list[Chip]:
        return [
            Chip(
                f"{calling_name(each.character.name)} rejoins",
                partial(self._store.try_apply, Rejoin(each.id)),
                tip=f"{each.character.name} is benched. Click to bring them back.",
                name=f"Unbench {each.character.name}",
            )
            for each in self._store.now.absent
            if not each.dead
        ]

    def _refresh(self) -> None:
        self.setHidden(not self._chips())
        self.follow(self._store.now.absent)

    def _draw_bench(self, sketch: Sketch) -> None:
        draw_chip_line(sketch, QRectF(0, 0, sketch.width, _HEIGHT), self._chips(), "More benched")

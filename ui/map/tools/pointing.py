"""Points at a square, for the players to see."""

from collections.abc import Sequence
from functools import partial

from tracker.commands.map_view import PointAt
from ui.keymap import ActionId
from ui.map.tools.tool import Drag, Tool
from ui.paint.parts import Chip


class PointTool(Tool):
    title = "Point"
    advice = "Click a square to mark it on the TV, and again to stop."
    key = ActionId.POINT

    def options(self) -> Sequence[Chip]:
        tip = "Takes the mark off the TV."
        stop = Chip("Stop pointing", partial(self.run, PointAt(None)), tip=tip)
        return [stop] if self.scene.map.pointer else []

    def release(self, drag: Drag) -> None:
        _, square = self.on_the_map(drag)
        self.run(PointAt(None if square == self.scene.map.pointer else square))

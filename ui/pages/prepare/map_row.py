"""The map of the encounter or the scene that is being prepared, and buttons that add to it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from tracker.commands.kept_maps import RemoveMap
from tracker.engine.map_places import IN_PLAY, MapKey
from tracker.model.map import BattleMap
from ui.context.clipboard import local_paths
from ui.context.game_context import AnyContext
from ui.map.actions import choose_map
from ui.map.card import MapCard
from ui.map.roster import InAdvance
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.widgets.actions import Action, Items


class MapRow(Canvas):
    def __init__(self, context: AnyContext) -> None:
        super().__init__("Its map", self._draw_row, grows=True)
        self._context, self._of, self._placed = context, IN_PLAY, ""
        self._map: BattleMap | None = None
        self._others: Sequence[Chip] = ()
        self.setAcceptDrops(True)

    def show_map(
        self, of: MapKey, battle_map: BattleMap | None, others: Sequence[Chip] = ()
    ) -> None:
        """`others` go before the button that adds a map, or under the map."""
        looks = InAdvance(self._context, of).looks(battle_map) if battle_map else []
        self._of, self._map, self._others = of, battle_map, others
        self._placed = f"{sum(each.placed for each in looks)} of {len(looks)} placed" * bool(looks)
        self.redraw()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(local_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        from ui.map.bringing_in import bring_in

        bring_in(self._context, local_paths(event.mimeData()), self._of)

    def _draw_row(self, sketch: Sketch) -> None:
        buttons, top = list(self._others), 0.0
        if self._map:
            chips = (
                Chip("Edit", self._edit, tip="Place, uncover and paint", name="Edit the map"),
                Chip("More", menu=self._menu, name="More for the map"),
            )
            MapCard(self._map, self._edit, chips, self._placed).draw(sketch)
            top = sketch.height + 6
        else:
            choose = partial(choose_map, self._context, self._of)
            buttons += [
                Chip("+ Map", choose, tip="A picture, a Universal VTT file or a blank grid")
            ]
        if buttons:
            sketch.height = top + parts.chips(sketch, QRectF(0, top, sketch.width, 0), buttons)

    def _menu(self) -> Items:
        return [
            Action("Use another map…", partial(choose_map, self._context, self._of)),
            Action(
                "Take the map away", partial(self._context.store.try_apply, RemoveMap(self._of))
            ),
        ]

    def _edit(self) -> None:
        from ui.map.sheet import MapSheet

        self._context.drawer.open(MapSheet(self._context, self._of))

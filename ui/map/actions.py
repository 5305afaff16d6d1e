"""The map's shortcuts and the way to choose one. Starting imports this, and no more of the map."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from tracker.engine.map_places import IN_PLAY, MapKey
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.widgets.actions import Action

if TYPE_CHECKING:
    from ui.map.editor import MapEditor

TVPart = Callable[[], QRectF | None]
"""The part of the map that the TV shows, in squares."""


def choose_map(context: AnyContext, onto: MapKey = IN_PLAY) -> None:
    from ui.map.chooser import MapChooser

    context.drawer.open(MapChooser(context, onto))


def keyed_actions(editor: "MapEditor | None") -> list[Action]:
    """With no map in sight, all are disabled."""

    def action(
        title: str, key: ActionId, run: Callable[["MapEditor"], object], enabled: bool = True
    ) -> Action:
        return Action(title, lambda: editor and run(editor), key, bool(editor) and enabled)

    in_play = bool(editor and editor.in_play)
    return [
        action("Uncover, or cover", ActionId.FOG, lambda e: e.take_by_key(e.fog)),
        action("Paint the next terrain", ActionId.NEXT_BRUSH, lambda e: e.take_by_key(e.terrain)),
        action("Measure", ActionId.MEASURE, lambda e: e.take_by_key(e.measuring)),
        action("Point at a square", ActionId.POINT, lambda e: e.take_by_key(e.pointing), in_play),
        action("Move the TV's view", ActionId.TV_VIEW, lambda e: e.take_by_key(e.tv)),
        action("Zoom in", ActionId.ZOOM_IN, lambda e: e.view.zoom_in()),
        action("Zoom out", ActionId.ZOOM_OUT, lambda e: e.view.zoom_out()),
        action("Show the whole map", ActionId.WHOLE_MAP, lambda e: e.view.fit()),
    ]

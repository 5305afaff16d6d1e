"""The sheet on which a prepared encounter's map is drawn, out of the players' sight."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from tracker.commands.maps import map_to_change
from tracker.engine.map_places import MapKey
from tracker.errors import RuleError
from tracker.model.encounter import PreparedEncounter
from tracker.model.grid import Terrain
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.map.editor import MapEditor
from ui.map.view import ARROWS
from ui.widgets.actions import Action
from ui.widgets.labels import label
from ui.widgets.layouts import column

_ADVICE = "The encounter will start on this map, with the party on the left and foes on the right."


class MapSheet(Sheet):
    preferred_width = 760

    def __init__(self, context: AnyContext, prepared: PreparedEncounter) -> None:
        super().__init__(f"The map of {prepared.setting.title}")
        self._store, self._prepared_id = context.store, prepared.id
        self.editor = MapEditor(context, prepared.id)
        self.set_body(column(label(_ADVICE, "muted", wrap=True), (self.editor, 1)), scrolls=False)
        self.offer("Done", lambda: None)
        context.store.changed.connect(self._refresh)
        context.footer.left.connect(self.setFocus)
        self._refresh()
        self.editor.take_brush(Terrain.IMPASSABLE)

    def event(self, event: QEvent) -> bool:
        """The map's own shortcuts work here too."""
        return QFrame.event(self, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.editor.view.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.editor.view.painting:
            self.editor.take_brush(None)
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        try:
            drawn = map_to_change(self._store.now, MapKey.prepared(self._prepared_id))
        except RuleError:  # an undo has taken the encounter away
            self.leave()
        else:
            self.editor.view.map_scene.show_map(drawn)
            self.editor.catch_up()


def map_actions(context: AnyContext) -> list[Action]:
    def draw(prepared: PreparedEncounter) -> None:
        context.drawer.open(MapSheet(context, prepared))

    prepared = context.store.now.prepared
    return [Action(f"Draw the map of {e.setting.title}", partial(draw, e)) for e in prepared]

"""A scene's pictures, one click from the TV. With none, it takes up no room."""

import math
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.model.picture import Picture
from tracker.model.value import find
from ui.context.game_context import AnyContext
from ui.pictures.actions import open_attachments
from ui.widgets.labels import button, heading
from ui.widgets.layouts import column, holding, row

if TYPE_CHECKING:
    from ui.pictures.tiles import Tile, TileGrid

_GAP = 2
_NAMED, _LARGE = 78, 140
_TALL = 900
_SCROLL_BAR = 8
_PEEK = 14
"""So much of a further row shows, to tell that there is more."""


class ScenePictures(QWidget):
    def __init__(self, context: AnyContext, narrowest: int = 96, shows: bool = True) -> None:
        """Unless it `shows`, a click opens a picture's menu, as suits preparing."""
        super().__init__()
        self.scene_id = 0
        self._context, self._narrowest, self._shows = context, narrowest, shows
        self._panel: QWidget | None = None
        self._heading_height = 0
        self._column = column()
        self.setLayout(self._column)
        self.setMaximumHeight(0)
        context.store.changed.connect(self._refresh)

    def follow(self, scene_id: int) -> None:
        """0 for no scene."""
        self.scene_id = scene_id
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    @cached_property
    def grid(self) -> "TileGrid":
        from ui.pictures.tiles import TileGrid

        return TileGrid(self._context, "Pictures of the scene", self._tiles, self._narrowest)

    @property
    def _pictures(self) -> list[Picture]:
        """Its backdrop comes last, if that is not attached as well."""
        campaign = self._context.store.now
        if not (scene := find(campaign.story.scenes, self.scene_id)):
            return []
        attached = list(campaign.gallery.in_scene(scene.id))
        backdrop = campaign.gallery.with_file(scene.backdrop)
        return [*attached, backdrop] if backdrop and backdrop not in attached else attached

    def _tiles(self) -> list["Tile"]:
        from ui.pictures.picture_menu import preparing_tile, showing_tile

        if self._shows:
            return [showing_tile(self._context, each) for each in self._pictures]
        return [preparing_tile(self._context, each, self.scene_id) for each in self._pictures]

    def _refresh(self) -> None:
        count = len(self._pictures)
        if count and not self._panel:
            self._panel = self._new_panel()
            self._column.addWidget(self._panel)
        if self._panel:
            self._panel.setVisible(count > 0)
            self.grid.refresh()
            self._fit(count)

    def _new_panel(self) -> QWidget:
        adding = button("+ Add", self._attach, "quiet", "Or drop or paste a picture")
        adding.setAccessibleName("Add pictures to the scene")
        top = row(heading("Pictures"), None, adding, margins=(0, 0, 8, 0))
        self._heading_height = adding.sizeHint().height() + _GAP
        return holding(column(top, (self.grid, 1), gap=_GAP))

    def _narrowest_for(self, count: int) -> int:
        """One or two have room to be larger."""
        return max(self._narrowest, _LARGE if count <= 2 else 0)

    def _fit(self, count: int) -> None:
        """One row is in sight, or two in a tall window. With a stretch, it grows to show more."""
        from ui.pictures.tiles import GAP, Tile

        self.grid.set_narrowest(narrowest := self._narrowest_for(count))
        room = self.width() - _SCROLL_BAR
        columns = max(1, room // narrowest)
        rows, pitch = math.ceil(count / columns), Tile.height_at((room - 1) // columns - GAP) + GAP
        most = 2 if self.window().height() >= _TALL else 1
        self.grid.setMinimumHeight(min(rows * pitch, most * pitch + _PEEK))
        self.grid.setMaximumHeight(rows * pitch)
        self.setMaximumHeight(self._heading_height + rows * pitch if count else 0)

    def _attach(self) -> None:
        open_attachments(self._context, self.scene_id)


class FightPictures(ScenePictures):
    """The same pictures, small, for while an encounter has the scene's place on the page."""

    def __init__(self, context: AnyContext) -> None:
        super().__init__(context, narrowest=60)
        context.store.changed.connect(self._follow_play)
        self._follow_play()

    def _new_panel(self) -> QWidget:
        return holding(column(self.grid))

    def _narrowest_for(self, count: int) -> int:
        """A few have room for their names."""
        return max(self._narrowest, _NAMED if count <= 3 else 0)

    def _follow_play(self) -> None:
        campaign = self._context.store.now
        self.follow(campaign.story.scene.id if campaign.story.scene and campaign.encounter else 0)

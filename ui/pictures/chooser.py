"""The whole gallery, with a search and the ways of adding to it. Several sheets hold one."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tracker.model.picture import Picture
from tracker.words import fold, natural_key
from ui import theme
from ui.context.file_dialogs import folder_to_use
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.pictures.dropping import bring_in
from ui.pictures.intake import files_chosen
from ui.pictures.tiles import Tile, TileGrid
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput

_FEW = 9
"""So many are seen at a glance, and need no search."""


class Chooser(QWidget):
    def __init__(
        self, context: AnyContext, tile: Callable[[Picture], Tile], narrowest: int = 140
    ) -> None:
        super().__init__()
        self._context, self._tile = context, tile
        self.search = LineInput("Search the pictures")
        self.search.keeps_enter = True
        self.grid = TileGrid(context, "Gallery", self._tiles, narrowest)
        self._advice = label(role="muted", style=theme.SMALL, wrap=True)
        files = button("Add files…", self._add_files)
        adding = row(files, button("Add a folder…", self._add_folder), (self.search, 1), None)
        adding.setStretch(3, 0)
        adding.setContentsMargins(0, 0, 16, 0)
        self.setLayout(column(adding, self._advice, (self.grid, 1)))
        self.setFocusProxy(self.grid if context.store.now.gallery.pictures else files)
        self.search.textChanged.connect(self.refresh)
        context.store.changed.connect(self._advise)

    def showEvent(self, event: QShowEvent) -> None:
        self._advise()

    def refresh(self) -> None:
        self.grid.refresh()
        self._advise()

    def turn_to(self, file: str) -> None:
        """For a picture that has just come in, which a long gallery or a search would hide."""
        self.search.clear()
        if picture := self._context.store.now.gallery.with_file(file):
            self.grid.scroll_to(picture.id)

    def _found(self) -> list[Picture]:
        words = fold(self.search.text()).split()
        every = self._context.store.now.gallery.pictures
        return [each for each in every if all(word in fold(each.name) for word in words)]

    def _tiles(self) -> list[Tile]:
        return list(map(self._tile, sorted(self._found(), key=lambda e: natural_key(e.name))))

    def _advise(self) -> None:
        count = len(self._context.store.now.gallery.pictures)
        self.search.setVisible(count > _FEW or bool(self.search.text()))
        advice = f"Or drop pictures on this window, or paste one ({ActionId.IMPORT_CLIPBOARD.key})."
        self._advice.setText("No picture has that name." if count and not self._found() else advice)

    def _add_files(self) -> None:
        if files := files_chosen(self, "Add pictures"):
            bring_in(self._context, self.window(), files)

    def _add_folder(self) -> None:
        if folder := folder_to_use(self, "Add a folder of pictures"):
            bring_in(self._context, self.window(), [folder])

"""Imports from files, the clipboard or another campaign. Stat blocks go through one preview."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from tracker.api.game import AnyGame
from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import
from tracker.games import GAMES
from tracker.model.portrait_owner import PortraitOwner
from tracker.storage import catalog
from tracker.storage.loading import load
from tracker.storage.pictures import copy_pictures
from ui.context.clipboard import local_paths
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.keymap import ActionId
from ui.map.actions import choose_map
from ui.widgets.actions import Action, Items, pop_up

if TYPE_CHECKING:
    from concurrent.futures import Future

    from tracker.formats.spreadsheet.matching import ColumnMatch

LOOKING = "Looking through the files…"


class Importer:
    """The readers are imported when first used, since starting does not need them."""

    def __init__(self, context: AnyContext, editors: GameEditors, parent: QWidget) -> None:
        self._context, self._editors, self._parent = context, editors, parent

    @property
    def _game(self) -> AnyGame:
        return self._context.store.game

    def menu(self) -> Items:
        return [
            Action("Import files…", self._choose_files, ActionId.IMPORT_FILES),
            Action("Import a folder…", self._choose_folder),
            Action("Import from the clipboard", self._paste, ActionId.IMPORT_CLIPBOARD),
            Action("Import pictures…", self._choose_pictures),
            Action("Import a map…", self._choose_a_map),
            Action("Import notes as scenes…", self._choose_notes),
            Action("Import the starter library", lambda: self._show(self._game.starter_library)),
            Action("Import from another campaign…", self._choose_campaign),
        ]

    def take(self, data: QMimeData, owner: PortraitOwner | None = None) -> None:
        """A picture becomes the portrait of `owner`, on whose card it was dropped."""
        from tracker.api.reading import read_pasted
        from ui.pictures.dropping import bring_in, image_in

        if paths := local_paths(data):
            self.read(paths, owner)
        elif image := image_in(data):
            bring_in(self._context, self._parent, image, owner)
        else:
            self._show_matched(partial(read_pasted, self._game, data.text()))

    def read(self, paths: Sequence[Path], owner: PortraitOwner | None = None) -> None:
        if not paths:
            return
        from tracker.formats.picture_paths import is_picture
        from ui.pictures.dropping import bring_in

        if all(map(is_picture, paths)):  # without the wait for every other reader to load
            bring_in(self._context, self._parent, paths, owner)
        else:
            self._sort_and_read(paths, owner)

    def _sort_and_read(self, paths: Sequence[Path], owner: PortraitOwner | None) -> None:
        from tracker.api.import_paths import SortedPaths, sorted_paths
        from ui.pictures.dropping import bring_in
        from ui.widgets.background import in_background

        def route(sorted_out: "Future[SortedPaths]") -> None:
            if footer.message.text() == LOOKING:
                footer.say("")
            maps, pictures, others = sorted_out.result()
            if maps:
                self._keep_maps(maps, offering=not others)
            if others:
                self._read_creatures(others)
            if pictures:
                bring_in(self._context, self._parent, pictures, None if others else owner)

        footer, sort_out = self._context.footer, partial(sorted_paths, self._game, paths)
        if not in_background(self._parent, sort_out, route).done():
            footer.say(LOOKING)

    def _keep_maps(self, paths: Sequence[Path], offering: bool = True) -> None:
        """Nothing is laid on the table until the GM takes up the offer."""
        from ui.map.bringing_in import bring_in

        if offering:
            choose_map(self._context)
        bring_in(self._context, paths, None)

    def _read_creatures(self, paths: Sequence[Path]) -> None:
        from tracker.adventure.recording import take_from
        from tracker.adventure.survey import Survey, surveys_of
        from tracker.api.reading import read_paths

        store, surveys = self._context.store, list[Survey]()

        def read(match: "ColumnMatch") -> ImportResult:
            surveys[:] = surveys_of(self._game, paths)
            return read_paths(self._game, paths, match)

        def carry_out(command: Import) -> None:
            take_from(surveys, command, store.file, store.apply_or_raise)

        self._show_matched(read, carry_out)

    def _show_matched(
        self,
        read: Callable[["ColumnMatch"], ImportResult],
        carry_out: Callable[[Import], None] | None = None,
        chosen: "ColumnMatch | None" = None,
    ) -> None:
        """Previews what may hold spreadsheets, and reads again if the GM changes their match."""
        from tracker.formats.spreadsheet.matching import ColumnMatch
        from ui.pages.sheets.column_match import ColumnMatchSheet, match_summary
        from ui.pages.sheets.import_preview import ImportSheet

        match, drawer = chosen or ColumnMatch(), self._context.drawer

        def summary() -> QWidget | None:
            if not match.found:
                return None
            columns = self._game.spreadsheet().columns
            again = partial(self._show_matched, read, carry_out)
            return match_summary(
                match, columns, lambda: drawer.open(ColumnMatchSheet(match, columns, again))
            )

        outline = self._editors.outline
        drawer.open(ImportSheet(self._context, partial(read, match), outline, carry_out, summary))

    def _show(self, read: Callable[[], ImportResult]) -> None:
        from ui.pages.sheets.import_preview import ImportSheet

        self._context.drawer.open(ImportSheet(self._context, read, self._editors.outline))

    def _choose_files(self) -> None:
        from ui.context.file_dialogs import files_to_import

        self.read(files_to_import(self._parent, self._game))

    def _choose_pictures(self) -> None:
        from ui.pictures.intake import files_chosen

        self.read(files_chosen(self._parent, "Import pictures"))

    def _choose_a_map(self) -> None:
        from ui.map.bringing_in import map_file_chosen

        if path := map_file_chosen(self._parent):
            self._keep_maps([path])

    def _choose_notes(self) -> None:
        from tracker.formats.scene_notes import SUFFIXES
        from ui.context.file_dialogs import file_to_read
        from ui.pages.sheets.scene_import import preview_scenes

        if path := file_to_read(self._parent, "Import notes as scenes", "Markdown", SUFFIXES):
            preview_scenes(self._context, path)

    def _choose_folder(self) -> None:
        from ui.context.file_dialogs import folder_to_use

        if folder := folder_to_use(self._parent, "Import a folder"):
            self.read([folder])

    def _choose_campaign(self) -> None:
        own = self._context.store.file.path
        others = [
            e
            for e in catalog.listings()
            if e.path != own and e.game_title == GAMES[self._game.info.key].title
        ]
        offers = [Action(each.name, partial(self._show_library, each.path)) for each in others]
        if offers:
            pop_up(self._parent, offers, self._parent.mapToGlobal(self._parent.rect().center()))
        else:
            self._context.footer.refuse(f"There is no other campaign of {self._game.info.title}.")

    def _show_library(self, path: Path) -> None:
        store = self._context.store

        def carry_out(command: Import) -> None:
            files = {each.portrait.file for each in command.found.creatures if each.portrait}
            copy_pictures(path, store.file.path, files)
            store.apply_or_raise(command)

        self._show_matched(lambda _: ImportResult(load(path).timeline.now.library), carry_out)

    def _paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

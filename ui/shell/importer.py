"""The ways in for stat blocks: the menu, a drop and a paste. Each ends in the same preview."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from tracker.core.found import Found
from tracker.core.game import AnyGame
from ui.shell.desk import AnyDesk
from ui.shell.game_table import GameTable
from ui.shell.sheets.importing import ImportSheet
from ui.widgets.actions import Action, Items


def choose_files(parent: QWidget, game: AnyGame) -> list[Path]:
    patterns = " ".join(f"*{suffix}" for suffix in game.suffixes)
    filters = f"Stat blocks and sheets ({patterns});;All files (*)"
    return [Path(each) for each in QFileDialog.getOpenFileNames(parent, "Import", "", filters)[0]]


def local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class Importer:
    """The readers are imported when first used, since starting does not need them."""

    def __init__(self, desk: AnyDesk, table: GameTable, parent: QWidget) -> None:
        self._desk, self._table, self._parent = desk, table, parent
        self._game = desk.store.game

    def menu(self) -> Items:
        return [
            Action("Import files…", self._choose_files, ("Ctrl+I",)),
            Action("Import a folder…", self._choose_folder),
            Action("Import from the clipboard", self._paste, ("Ctrl+V",)),
            Action("Import the starter library", lambda: self._show(self._game.starter_library)),
        ]

    def take(self, data: QMimeData) -> None:
        from tracker.core.reading.files import read_pasted

        if paths := local_paths(data):
            self.read(paths)
        else:
            self._show(lambda: read_pasted(self._game, data.text()))

    def read(self, paths: Sequence[Path]) -> None:
        if paths:
            from tracker.core.reading.files import read_paths

            self._show(lambda: read_paths(self._game, paths))

    def _show(self, read: Callable[[], Found]) -> None:
        self._desk.drawer.open(ImportSheet(self._desk, read, self._table.outline))

    def _choose_files(self) -> None:
        self.read(choose_files(self._parent, self._game))

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._parent, "Import a folder"):
            self.read([Path(folder)])

    def _paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

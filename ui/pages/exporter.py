"""The ways out of a campaign: its library as a spreadsheet, or its files in a folder."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.errors import UserError
from ui.context.game_context import AnyContext
from ui.pages.folder_exporter import FolderExporter
from ui.widgets.actions import Action, Items


class Exporter:
    def __init__(self, context: AnyContext, parent: QWidget) -> None:
        self._context, self._parent = context, parent
        self._to_folder = FolderExporter(context, parent)

    def menu(self) -> Items:
        return [
            Action("Export the library as a spreadsheet (XLSX)…", partial(self._export, "xlsx")),
            Action("Export the library as a spreadsheet (CSV)…", partial(self._export, "csv")),
            self._to_folder.action(),
        ]

    def _export(self, suffix: str) -> None:
        from tracker.storage.library_export import export_library
        from ui.context.file_dialogs import file_to_write

        store, footer = self._context.store, self._context.footer
        try:
            name = f"{store.now.name} library"
            if path := file_to_write(self._parent, "Export the library", name, suffix):
                footer.say(export_library(store.game, store.now, path))
        except UserError as error:
            footer.refuse(str(error))

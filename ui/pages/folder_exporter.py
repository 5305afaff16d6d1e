"""Writes the campaign as Markdown, back to its adventure folder or into a new one."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tracker.api.adventure_format import AdventureFormat
from tracker.errors import UserError
from tracker.words import counted
from ui.context.game_context import AnyContext
from ui.widgets.actions import Action


class FolderExporter:
    def __init__(self, context: AnyContext, parent: QWidget) -> None:
        self._context, self._parent = context, parent

    def action(self) -> Action:
        if isinstance(self._context.store.game, AdventureFormat):
            return Action("Write back to the adventure folder…", self._write_back)
        return Action("Export to a folder…", self._export)

    def _write_back(self) -> None:
        from tracker.adventure.recording import remembered_folder

        folder = remembered_folder(self._context.store.file)
        if folder and folder.is_dir():
            self._compare_with(folder)
        else:
            self._choose_where_to_write()

    def _choose_where_to_write(self) -> None:
        from ui.context.file_dialogs import folder_to_use

        if folder := folder_to_use(self._parent, "Write back to a folder"):
            self._compare_with(folder)

    def _compare_with(self, folder: Path) -> None:
        from ui.pages.sheets.write_back import WriteBackSheet

        self._context.drawer.open(
            WriteBackSheet(self._context, folder, self._choose_where_to_write)
        )

    def _export(self) -> None:
        from tracker.adventure.plain_export import export_plainly
        from ui.context.file_dialogs import folder_to_use

        if folder := folder_to_use(self._parent, "Export to a folder"):
            try:
                written, warnings = export_plainly(self._context.store.file, folder)
            except UserError as error:
                self._context.footer.refuse(str(error))
            else:
                wrote = f"Wrote {counted(len(written), 'file')}."
                self._context.footer.say(" ".join([wrote, *warnings]))

"""The ways out to a folder of Markdown: back to a group's own, or into a new one."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tracker.core.adventure.protocol import AdventureFormat
from tracker.core.errors import UserError
from tracker.core.words import counted
from ui.shell.desk import AnyDesk
from ui.widgets.actions import Action


class Exporter:
    def __init__(self, desk: AnyDesk, parent: QWidget) -> None:
        self._desk, self._parent = desk, parent

    def action(self) -> Action:
        if isinstance(self._desk.store.game, AdventureFormat):
            return Action("Write back to the adventure folder…", self._write_back)
        return Action("Export to a folder…", self._export)

    def _write_back(self) -> None:
        from tracker.storage.adventure.remembering import remembered_folder

        folder = remembered_folder(self._desk.store.file)
        if folder and folder.is_dir():
            self._compare_with(folder)
        else:
            self._choose_where_to_write()

    def _choose_where_to_write(self) -> None:
        from ui.shell.choosing import folder_to_use

        if folder := folder_to_use(self._parent, "Write back to a folder"):
            self._compare_with(folder)

    def _compare_with(self, folder: Path) -> None:
        from ui.shell.sheets.write_back import WriteBackSheet

        self._desk.drawer.open(WriteBackSheet(self._desk, folder, self._choose_where_to_write))

    def _export(self) -> None:
        from tracker.storage.adventure.plain import export_plainly
        from ui.shell.choosing import folder_to_use

        if folder := folder_to_use(self._parent, "Export to a folder"):
            try:
                written, warnings = export_plainly(self._desk.store.file, folder)
            except UserError as error:
                self._desk.footer.refuse(str(error))
            else:
                wrote = f"Wrote {counted(len(written), 'file')}."
                self._desk.footer.say(" ".join([wrote, *warnings]))

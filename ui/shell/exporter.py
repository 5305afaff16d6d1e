"""The ways out to a folder of Markdown: back to a group's own, or into a new one."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tracker.core.adventure.protocol import AdventureFormat
from tracker.core.errors import UserError
from tracker.core.words import counted
from ui import shell
from ui.shell import sheets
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
        if folder := shell.choosing.folder(self._parent, "Write back to a folder"):
            self._compare_with(folder)

    def _compare_with(self, folder: Path) -> None:
        self._desk.drawer.open(
            sheets.write_back.WriteBackSheet(self._desk, folder, self._choose_where_to_write)
        )

    def _export(self) -> None:
        from tracker.storage.adventure.plain import export_plainly

        if folder := shell.choosing.folder(self._parent, "Export to a folder"):
            try:
                written, warnings = export_plainly(self._desk.store.file, folder)
            except UserError as error:
                self._desk.footer.refuse(str(error))
            else:
                wrote = f"Wrote {counted(len(written), 'file')}."
                self._desk.footer.say(" ".join([wrote, *warnings]))

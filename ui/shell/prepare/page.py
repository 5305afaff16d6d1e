"""The prepared encounters, the one being prepared, and the library to cast it from."""

from PySide6.QtWidgets import QWidget

from ui.shell.desk import AnyDesk
from ui.shell.game_editors import GameEditors
from ui.shell.importer import Importer
from ui.shell.prepare.encounter_form import EncounterForm
from ui.shell.prepare.encounter_list import EncounterList
from ui.shell.prepare.library_panel import LibraryPanel
from ui.widgets.layouts import row


class PreparePage(QWidget):
    def __init__(self, desk: AnyDesk, editors: GameEditors, importer: Importer) -> None:
        super().__init__()
        self.encounters = EncounterList(desk)
        self.form = EncounterForm(desk, self.encounters)
        self.library = LibraryPanel(desk, editors, importer, self.form.cast)
        columns = (self.encounters, 5), (self.form, 8), (self.library, 8)
        self.setLayout(row(*columns, gap=14, margins=(12, 10, 6, 0)))

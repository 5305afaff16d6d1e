"""The prepared encounters, the one being prepared, and the library to cast it from."""

from PySide6.QtWidgets import QWidget

from ui.shell.columns import Columns
from ui.shell.desk import AnyDesk
from ui.shell.game_editors import GameEditors
from ui.shell.importer import Importer
from ui.shell.prepare.encounter_form import EncounterForm
from ui.shell.prepare.encounter_list import EncounterList
from ui.shell.prepare.library_panel import LibraryPanel
from ui.widgets.layouts import row
from ui.widgets.panes import Pane


class PreparePage(QWidget):
    def __init__(self, desk: AnyDesk, editors: GameEditors, importer: Importer) -> None:
        super().__init__()
        self.encounters = EncounterList(desk)
        self.form = EncounterForm(desk, self.encounters)
        self.library = LibraryPanel(desk, editors, importer, self.form.cast)
        panes = (
            Pane("Encounters", self.encounters, 276, share=5),
            Pane("Encounter", self.form, 340, share=8),
            Pane("Library", self.library, 300, share=8),
        )
        columns = Columns("prepare", panes, desk.preferences, gap=14)
        self.setLayout(row(columns, margins=(12, 10, 6, 0)))

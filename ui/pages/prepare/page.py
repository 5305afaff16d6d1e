"""The Prepare page: the list of encounters, the one being edited, and the library."""

from PySide6.QtWidgets import QWidget

from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.columns import Columns
from ui.pages.importer import Importer
from ui.pages.prepare.encounter_form import EncounterForm
from ui.pages.prepare.encounter_list import EncounterList
from ui.pages.prepare.library_panel import LibraryPanel
from ui.widgets.layouts import row
from ui.widgets.panes import Pane


class PreparePage(QWidget):
    def __init__(self, context: AnyContext, editors: GameEditors, importer: Importer) -> None:
        super().__init__()
        self.encounters = EncounterList(context)
        self.form = EncounterForm(context, self.encounters)
        self.library = LibraryPanel(context, editors, importer, self.form.cast)
        panes = (
            Pane("Encounters", self.encounters, 276, share=5),
            Pane("Encounter", self.form, 340, share=8),
            Pane("Library", self.library, 300, share=8),
        )
        columns = Columns("prepare", panes, context.preferences, gap=14)
        self.setLayout(row(columns, margins=(12, 10, 6, 0)))

"""The Table page: party, encounter, spends and log, over the dice tray."""

from PySide6.QtWidgets import QWidget

from ui.shell.desk import AnyDesk
from ui.shell.game_editors import GameEditors
from ui.shell.game_table import GameTable
from ui.shell.sheets.adding import AddSheet
from ui.shell.sheets.ending import EndSheet
from ui.shell.sheets.story import ClockSheet, SceneSheet
from ui.shell.table.encounter_panel import EncounterPanel
from ui.shell.table.log_panel import LogPanel
from ui.shell.table.party_panel import PartyPanel
from ui.widgets.actions import Action, Items
from ui.widgets.layouts import column, holding, row
from ui.widgets.plain import frame


class TablePage(QWidget):
    def __init__(
        self, desk: AnyDesk, table: GameTable, editors: GameEditors, preview: QWidget
    ) -> None:
        super().__init__()
        self._desk, self._table, self._editors = desk, table, editors
        self.party = PartyPanel(desk, table, self._new_character)
        self.party.setFixedWidth(274)
        self.encounter = EncounterPanel(desk, table, self._add, self._end)
        self.encounter.left_field.connect(desk.footer.left)
        self.log = LogPanel(desk, table.ledger_pool)
        side = holding(column(table.spends, (self.log, 1), preview, gap=8), width=262)
        above = row(self.party, (self.encounter, 1), side, gap=4, margins=(12, 8, 6, 2))
        self.setLayout(column((above, 1), holding(column(table.tray), frame("tray")), gap=0))

    def menu(self) -> Items:
        return [
            Action("Add adversaries…", self._add, ("Ctrl+A",)),
            Action("New character…", self._new_character),
            Action(
                "End the encounter…", self._end, ("Ctrl+E",), bool(self._desk.store.now.encounter)
            ),
            *self.encounter.menu(),
            Action("New scene…", self._new_scene),
            Action("New clock…", self._new_clock),
            *self._table.party_actions(),
            None,
            *self._table.menu(),
        ]

    def _add(self) -> None:
        self._desk.show_table()
        self._desk.drawer.open(AddSheet(self._desk, self._editors))

    def _new_character(self) -> None:
        self._desk.drawer.open(self._editors.character_editor(None))

    def _new_scene(self) -> None:
        self._desk.drawer.open(SceneSheet(self._desk, begins=True))

    def _new_clock(self) -> None:
        self._desk.drawer.open(ClockSheet(self._desk))

    def _end(self) -> None:
        self._desk.drawer.open(EndSheet(self._desk))

"""The middle of the Table page: the encounter's sheet over its adversaries."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.core.commands.encounters import Describe, NextWave, PutAside
from tracker.core.commands.story import ShowRecap
from tracker.core.words import listed
from ui import theme
from ui.shell.clock_strip import ClockStrip
from ui.shell.desk import AnyDesk
from ui.shell.drawer import Sheet
from ui.shell.forecast.button import ForecastButton
from ui.shell.game_table import GameTable
from ui.shell.table.between_fights import BetweenFights
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.card_view import CardView
from ui.widgets.fields import InlineLine
from ui.widgets.layouts import column, holding, row
from ui.widgets.plain import button, label, set_role, tip


class EncounterPanel(QWidget):
    left_field = Signal()

    def __init__(
        self, desk: AnyDesk, table: GameTable, add: Callable[[], None], end: Callable[[], None]
    ) -> None:
        super().__init__()
        self._store, self._drawer, self._table = desk.store, desk.drawer, table
        self.view = CardView("Adversaries", narrowest=370, gap=9)
        self.fields = {
            "name": InlineLine("Name", "Untitled encounter", theme.TITLE),
            "objective": InlineLine("Objective", "What is the objective?", theme.BODY),
            "location": InlineLine("Location", "Where is it?", theme.SMALL, muted=True),
            "features": InlineLine("Features", "What stands out?", theme.SMALL, muted=True),
        }
        for part, field in self.fields.items():
            field.edited.connect(partial(self._describe, part))
            field.left.connect(self.left_field)
        self._end = button("End encounter", end)
        self.forecast = ForecastButton(
            desk, lambda: self._store.now if self._store.now.encounter else None
        )
        self._wave = button("Next wave", partial(self._store.run, NextWave()))
        more = menu_button("More", self.menu)
        more.setAccessibleName("Encounter menu")
        advice = "Nobody opposes the party yet. Add from the library, or improvise from a name."
        self._nobody = label(advice, "muted", wrap=True)
        sheet = column(
            row(
                (self.fields["name"], 1),
                self._wave,
                button("+ Add", add, hint="Add adversaries"),
                self._end,
                more,
                gap=6,
            ),
            row((self.fields["objective"], 1), self.forecast, margins=(0, 2, 0, 0)),
            row((self.fields["location"], 1), (self.fields["features"], 2), gap=2),
            gap=0,
            margins=(0, 0, 17, 0),
        )
        table_top = row((self.view, 3))
        if table.board:
            table_top.insertWidget(0, table.board, 5)
        self._between = BetweenFights(desk, add)
        body = QWidget()
        self._pages = QStackedLayout(body)
        fight = column(sheet, ClockStrip(desk), self._nobody, (table_top, 1), gap=6)
        self._pages.addWidget(holding(fight))
        self._pages.addWidget(self._between)
        down = button("Take the recap down", partial(self._store.run, ShowRecap(None)))
        reminder = label("The display shows the recap in place of the table.", "prompt")
        self._recap = holding(row(reminder, None, down, margins=(4, 0, 17, 0)))
        self.setLayout(column(self._recap, (body, 1), gap=6))
        table.changed.connect(self._refresh)
        self._refresh()

    def menu(self) -> Items:
        encounter, run = self._store.now.encounter, self._store.run
        return [
            Action(
                "Bring on the next wave",
                partial(run, NextWave()),
                enabled=bool(encounter and encounter.reserves),
            ),
            Action(
                "Encounter notes", self._show_notes, enabled=bool(encounter and encounter.notes)
            ),
            Action("Forecast", self.forecast.open, ("F8",), bool(encounter)),
            Action("Put the encounter aside", partial(run, PutAside()), enabled=bool(encounter)),
        ]

    def _show_notes(self) -> None:
        sheet = Sheet("Encounter notes")
        sheet.set_body(column(label(self._store.now.running.notes, wrap=True), None))
        self._drawer.open(sheet)

    def _describe(self, part: str, text: str) -> None:
        self._store.run(Describe(part, text))

    def _refresh(self) -> None:
        encounter = self._store.now.encounter
        self.view.show_cards(self._table.adversary_cards())
        self._recap.setVisible(self._store.now.story.on_display is not None)
        self._pages.setCurrentIndex(0 if encounter else 1)
        if not encounter:
            self._between.refresh()
            return
        for part, field in self.fields.items():
            field.show_text(getattr(encounter.setting, part))
        self._nobody.setVisible(not encounter.combatants)
        self._wave.setVisible(bool(encounter.reserves))
        self._wave.setToolTip(
            tip(listed(f"{r.count} × {r.block.name}" for r in encounter.next_wave))
        )
        set_role(self._end, "primary" if encounter.won and not encounter.reserves else "")

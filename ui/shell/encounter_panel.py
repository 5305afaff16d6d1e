"""The middle of the Table page: the encounter's sheet over its adversaries."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.core.commands.encounters import Describe, StartEncounter
from tracker.core.encounter import PreparedEncounter
from tracker.core.words import counted, listed
from ui import theme
from ui.shell.desk import AnyDesk
from ui.shell.game_table import GameTable
from ui.widgets.card_view import CardView
from ui.widgets.entry_card import EntryCard
from ui.widgets.fields import InlineLine
from ui.widgets.layouts import column, holding, row
from ui.widgets.parts import Chip
from ui.widgets.plain import button, heading, label, set_role


class EncounterPanel(QWidget):
    left_field = Signal()

    def __init__(
        self, desk: AnyDesk, table: GameTable, add: Callable[[], None], end: Callable[[], None]
    ) -> None:
        super().__init__()
        self._store, self._table = desk.store, table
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
        advice = "Nobody opposes the party yet. Add from the library, or improvise from a name."
        self._nobody = label(advice, "muted", wrap=True)
        sheet = column(
            row((self.fields["name"], 1), button("+ Add", add, hint="Add adversaries"), self._end),
            self.fields["objective"],
            row((self.fields["location"], 1), (self.fields["features"], 2), gap=2),
            gap=0,
            margins=(0, 0, 17, 0),
        )
        self._between = _BetweenFights(desk, add)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(holding(column(sheet, self._nobody, (self.view, 1), gap=6)))
        self._pages.addWidget(self._between)
        table.changed.connect(self._refresh)
        self._refresh()

    def _describe(self, part: str, text: str) -> None:
        self._store.run(Describe(part, text))

    def _refresh(self) -> None:
        encounter = self._store.now.encounter
        self.view.show_cards(self._table.adversary_cards())
        self._pages.setCurrentIndex(0 if encounter else 1)
        if not encounter:
            self._between.refresh()
            return
        for part, field in self.fields.items():
            field.show_text(getattr(encounter.setting, part))
        self._nobody.setVisible(not encounter.combatants)
        set_role(self._end, "primary" if encounter.won else "")


class _BetweenFights(QWidget):
    def __init__(self, desk: AnyDesk, add: Callable[[], None]) -> None:
        super().__init__()
        self._store = desk.store
        self._prepared = CardView("Prepared encounters")
        self._heading = heading("Prepared")
        self._library = label(role="muted", wrap=True)
        self._last = label(role="muted", wrap=True)
        advice = "Rolls and spends work here too. When it comes to blows, add the opposition."
        starting = button("Start an empty encounter", partial(self._store.run, StartEncounter()))
        layout = column(
            label("Between fights", style=theme.TITLE),
            label(advice, "muted", wrap=True),
            row(button("Add adversaries", add, "primary"), starting, None),
            self._library,
            self._last,
            self._heading,
            (self._prepared, 1),
            gap=12,
            margins=(4, 2, 8, 0),
        )
        self.setLayout(layout)

    def refresh(self) -> None:
        campaign = self._store.now
        self._prepared.show_cards([self._card(each) for each in campaign.prepared])
        self._library.setText(_library_advice(len(campaign.library)))
        self._heading.setVisible(bool(campaign.prepared))
        self._last.setVisible(campaign.aftermath is not None)
        if last := campaign.aftermath:
            ending = f"{last.ending.phrase}." if last.ending else "It ended."
            self._last.setText(
                f"{last.encounter.setting.title}: {ending} {last.consequences[:400]}"
            )

    def _card(self, prepared: PreparedEncounter) -> EntryCard:
        entry = self._store.now.entry
        who = listed(f"{each.count} × {entry(each.entry_id).name}" for each in prepared.squads)
        start = partial(self._store.run, StartEncounter(prepared_id=prepared.id))
        setting = prepared.setting
        detail = f"{setting.objective}\n{who}"
        unseen = partial(self._store.run, StartEncounter(prepared_id=prepared.id, hidden=True))
        chips = Chip("Start hidden", unseen), Chip("Start", start)
        return EntryCard(prepared.id, setting.title, detail, chips=chips)


def _library_advice(size: int) -> str:
    holding = f"holds {counted(size, 'adversary', 'adversaries')}" if size else "is empty"
    return f"The library {holding}. Stat blocks dropped or pasted on this window join it."

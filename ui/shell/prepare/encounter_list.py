"""The prepared encounters, in the order that the GM means to play them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.core.commands.encounters import Resume, StartEncounter
from tracker.core.commands.preparing import SavePrepared, cast_of
from tracker.core.encounter import PreparedEncounter, Setting
from tracker.core.timeline import Order
from tracker.core.value import find
from ui.shell.desk import AnyDesk
from ui.shell.encounter_cards import aside_card
from ui.shell.sheets.settings import house_rules
from ui.widgets.card_view import CardView
from ui.widgets.entry_card import EntryCard
from ui.widgets.layouts import column, row
from ui.widgets.parts import Chip
from ui.widgets.plain import button, heading, label


class EncounterList(QWidget):
    chosen_changed = Signal()
    created = Signal()

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk, self._store = desk, desk.store
        self._chosen_id: int | None = None
        self.view = CardView("Prepared encounters", gap=6)
        top = row(
            heading("Encounters"),
            None,
            button("+ New encounter", self.add_new),
            margins=(0, 0, 8, 0),
        )
        rules = row(button("House rules", partial(house_rules, desk), "quiet"), None)
        self._none_yet = label("None yet. Begin with New encounter.", "muted", wrap=True)
        self.setLayout(column(top, self._none_yet, (self.view, 1), rules))
        self._store.changed.connect(self._refresh)
        self._refresh()

    @property
    def chosen(self) -> PreparedEncounter | None:
        prepared = self._store.now.prepared
        return find(prepared, self._chosen_id) or next(iter(prepared), None)

    def add_new(self) -> None:
        if self._store.run(SavePrepared(PreparedEncounter(id=0, setting=Setting()))):
            self._choose(self._store.now.prepared[-1].id)
            self.view.scrollToBottom()
            self.created.emit()

    def play(self, order: Order) -> None:
        if self._store.run(order):
            self._desk.show_table()

    def _choose(self, prepared_id: int) -> None:
        self._chosen_id = prepared_id
        self._refresh()

    def _refresh(self) -> None:
        campaign, chosen = self._store.now, self.chosen
        self._chosen_id = chosen.id if chosen else None
        aside = [aside_card(each, partial(self.play, Resume(each.id))) for each in campaign.aside]
        self.view.show_cards([*aside, *map(self._card, campaign.prepared)])
        self._none_yet.setVisible(not (aside or chosen))
        self.chosen_changed.emit()

    def _card(self, prepared: PreparedEncounter) -> EntryCard:
        return EntryCard(
            prepared.id,
            prepared.setting.title,
            cast_of(self._store.now, prepared),
            click=partial(self._choose, prepared.id),
            chips=(Chip("Start", partial(self.play, StartEncounter(prepared_id=prepared.id))),),
            chosen=prepared.id == self._chosen_id,
        )

"""The prepared encounters, in the order that the GM means to play them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.commands.encounters import Resume, StartEncounter
from tracker.commands.preparing import SavePrepared, squad_summary
from tracker.engine.timeline import Request
from tracker.model.encounter import PreparedEncounter, Setting
from tracker.model.value import find
from ui.context.game_context import AnyContext
from ui.pages.encounter_cards import aside_card
from ui.pages.sheets.settings import house_rules
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row


class EncounterList(QWidget):
    chosen_changed = Signal()
    created = Signal()

    def __init__(self, context: AnyContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._chosen_id: int | None = None
        self.view = CardView("Prepared encounters", gap=6)
        top = row(
            heading("Encounters"),
            None,
            button("+ New encounter", self.add_new),
            margins=(0, 0, 8, 0),
        )
        rules = row(button("House rules", partial(house_rules, context), "quiet"), None)
        self._none_yet = label("None yet. Begin with New encounter.", "muted", wrap=True)
        self.setLayout(column(top, self._none_yet, (self.view, 1), rules))
        self._store.changed.connect(self._refresh)
        self._refresh()

    @property
    def chosen(self) -> PreparedEncounter | None:
        prepared = self._store.now.prepared
        return find(prepared, self._chosen_id) or next(iter(prepared), None)

    def add_new(self) -> None:
        if self._store.try_apply(SavePrepared(PreparedEncounter(id=0, setting=Setting()))):
            self._choose(self._store.now.prepared[-1].id)
            self.view.scrollToBottom()
            self.created.emit()

    def play(self, request: Request) -> None:
        if self._store.try_apply(request):
            self._context.show_table()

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

    def _card(self, prepared: PreparedEncounter) -> RowCard:
        return RowCard(
            prepared.id,
            prepared.setting.title,
            squad_summary(self._store.now, prepared),
            click=partial(self._choose, prepared.id),
            chips=(Chip("Start", partial(self.play, StartEncounter(prepared_id=prepared.id))),),
            chosen=prepared.id == self._chosen_id,
        )

"""The running order: scenes and prepared encounters, as the GM means to play them."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.commands.encounters import Resume, StartEncounter
from tracker.commands.preparing import SavePrepared, squad_summary
from tracker.commands.running_order import MarkUnplayed, MoveItem
from tracker.commands.story import BeginScene, SaveScene
from tracker.engine.timeline import Request
from tracker.model.encounter import PreparedEncounter, Setting
from tracker.model.running_order import Item, Progress, played_earlier, running_order, up_next
from tracker.model.story import ItemKey, Scene
from ui.context.game_context import AnyContext
from ui.pages.encounter_cards import aside_card
from ui.pages.sheets.settings import house_rules
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.theme import Ink
from ui.widgets.actions import Action
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row


class OrderList(QWidget):
    chosen_changed = Signal()
    created = Signal()

    def __init__(self, context: AnyContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._key: ItemKey | None = None
        self.chosen: Scene | PreparedEncounter | None = None
        self.view = CardView("Running order", gap=6)
        self._moves = [
            button(text, partial(self._move, places), "quiet", name)
            for text, places, name in (("Up", -1, "Move up"), ("Down", 1, "Move down"))
        ]
        for each in self._moves:
            each.setAccessibleName(each.accessibleDescription())
        top = row(heading("Running order"), None, *self._moves, gap=2, margins=(0, 0, 8, 0))
        adding = row(
            button("+ New scene", self.add_scene),
            button("+ New encounter", self.add_encounter),
            None,
        )
        self._notes = button("Campaign notes", self._choose_notes, "quiet")
        self._notes.setCheckable(True)
        others = row(
            self._notes, button("House rules", partial(house_rules, context), "quiet"), None
        )
        advice = "Nothing yet. Begin with New encounter or New scene."
        self._none_yet = label(advice, "muted", wrap=True)
        self.setLayout(column(top, adding, self._none_yet, (self.view, 1), others))
        self._store.changed.connect(self._refresh)
        self._refresh()

    @property
    def notes_chosen(self) -> bool:
        return self._notes.isChecked()

    def add_scene(self) -> None:
        if self._store.try_apply(SaveScene(Scene(title="New scene"))):
            self._show_new(ItemKey.scene(self._store.now.story.planned[-1].id))

    def add_encounter(self) -> None:
        if self._store.try_apply(SavePrepared(PreparedEncounter(id=0, setting=Setting()))):
            self._show_new(ItemKey.encounter(self._store.now.prepared[-1].id))

    def play(self, request: Request) -> None:
        if self._store.try_apply(request):
            self._context.show_table()

    def moves(self) -> list[Action]:
        return [
            Action(each.accessibleName(), each.click, enabled=each.isEnabled())
            for each in self._moves
        ]

    def _show_new(self, key: ItemKey) -> None:
        self._choose(key)
        self.view.scrollTo(self.view.cards.index([e.key for e in self.view.cards.cards].index(key)))
        self.created.emit()

    def _move(self, places: int) -> None:
        if self._key:
            self._store.try_apply(MoveItem(self._key, places))

    def _choose(self, key: ItemKey) -> None:
        self._key = key
        self._notes.setChecked(False)
        self._refresh()

    def _choose_notes(self) -> None:
        self._notes.setChecked(True)
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._store.now
        tonight, earlier = running_order(campaign), played_earlier(campaign)
        items = {each.key: each for each in (*tonight, *earlier)}
        if self._key not in items:
            coming = up_next(campaign)
            self._key = coming.key if coming else next(iter(items), None)
        chosen = items[self._key] if self._key and not self.notes_chosen else None
        self.chosen = chosen.content if chosen else None
        aside = [aside_card(each, partial(self.play, Resume(each.id))) for each in campaign.aside]
        self.view.show_cards([*aside, *map(self._card, tonight), *map(self._earlier_card, earlier)])
        self._none_yet.setVisible(not (aside or items))
        for move, movable in zip(self._moves, (tonight[1:], tonight[:-1]), strict=True):
            move.setEnabled(chosen in movable)
        self.chosen_changed.emit()

    def _card(self, item: Item) -> RowCard:
        if isinstance(content := item.content, Scene):
            detail = content.question or "A scene"
            chip = Chip(
                "Begin", partial(self.play, BeginScene(content)), name=f"Begin {item.title}"
            )
        else:
            detail = squad_summary(self._store.now, content)
            chip = Chip("Start", partial(self.play, StartEncounter(prepared_id=content.id)))
        return RowCard(
            item.key,
            item.title,
            "Played tonight" if item.progress is Progress.PLAYED else detail,
            click=partial(self._choose, item.key),
            chips=() if item.progress is Progress.CURRENT else (chip,),
            badge=("Now", Ink.SELECTION) if item.progress is Progress.CURRENT else None,
            chosen=item.content is self.chosen,
        )

    def _earlier_card(self, item: Item) -> RowCard:
        again = partial(self._store.try_apply, MarkUnplayed(item.key))
        chip = Chip("Bring back", again, name=f"Bring back {item.title}")
        return replace(self._card(item), detail="Played earlier", chips=(chip,))

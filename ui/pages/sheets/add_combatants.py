"""Adds adversaries from the library, or improvises one from its name."""

from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tracker import limits
from tracker.commands.combatants import AddCombatants, Improvise
from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import
from tracker.commands.library import HealSurvivor
from tracker.errors import RuleError
from tracker.model.creature import StatBlock
from tracker.quickline.library_search import search
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.theme import Ink
from ui.widgets.inputs import Number, check
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, holding, row
from ui.widgets.line_input import LineInput

_SHOWN = 100


class AddSheet(Sheet):
    def __init__(self, context: AnyContext, editors: GameEditors) -> None:
        super().__init__("Add adversaries")
        self._store, self._editors = context.store, editors
        self._matches: list[StatBlock] = []
        self._chosen = 0
        self.search = LineInput("Name", placeholder="Search the library, or name someone new")
        self.count = Number("How many", 1, 1, limits.COMBATANTS)
        self.count.setPrefix("× ")
        self.hidden = check("Hidden")
        self.view = CardView("Library", gap=5)
        self._advice = label(role="muted", wrap=True)
        starter = button("Bring in the starter library", self._bring_in_starters)
        self._starter = holding(row(starter, None))
        self._kinds = list(editors.improvisations("?"))
        kinds = [button(e, partial(self.attempt, partial(self._improvise, e))) for e in self._kinds]
        body = column(
            row((self.search, 1), self.count, self.hidden),
            row(label("Improvise that name as", "muted"), *kinds, None, gap=6),
            self._advice,
            self._starter,
            (self.view, 1),
        )
        self.set_body(body, scrolls=False)
        self.offer("Add", self._add_chosen)
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._search)
        self._store.changed.connect(self._search)
        self._search()

    def offer_to_improvise(self, name: str, count: int, hidden: bool) -> None:
        self.search.setText(name.title() if name.islower() else name)
        self.count.setValue(count)
        self.hidden.setChecked(hidden)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up) and self._matches:
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self._chosen = (self._chosen + step) % len(self._matches)
            self._show()
            self.view.scrollTo(self.view.cards.index(self._chosen))
        else:
            super().keyPressEvent(event)

    @cached_property
    def _starters(self) -> ImportResult:
        return self._store.game.starter_library()

    def _search(self) -> None:
        library = self._store.now.library
        found = search(library, self.search.text())
        self._matches, self._chosen = found[:_SHOWN], 0
        offers_starters = not library and bool(self._starters.creatures)
        if offers_starters:
            advice = "The library is empty. Drop stat blocks on this window, or begin with ours."
        elif not library:
            advice = "The library is empty. Type a name, or drop stat blocks on this window."
        elif not found:
            advice = "Nothing in the library has that name, but you can improvise it."
        else:
            advice = f"The first {_SHOWN} of {len(found):,}." if len(found) > _SHOWN else ""
        self._advice.setText(advice)
        self._advice.setVisible(bool(advice))
        self._starter.setVisible(offers_starters)
        self._show()

    def _show(self) -> None:
        self.view.show_cards([self._card(*each) for each in enumerate(self._matches)])

    def _card(self, place: int, block: StatBlock) -> RowCard:
        seen = self._store.now.as_last_seen(block)
        heal = Chip("Heal", partial(self._store.try_apply, HealSurvivor(block.id)))
        return RowCard(
            block.id,
            block.name,
            block.summary,
            click=partial(self.attempt, partial(self._add, block)),
            chips=(heal,) if seen.harm else (),
            badge=(seen.wounds, Ink.STRESS) if seen.harm else None,
            chosen=place == self._chosen,
            tip=block.description,
        )

    def _add(self, block: StatBlock) -> None:
        self._store.apply_or_raise(
            AddCombatants(block.id, self.count.value(), self.hidden.isChecked())
        )

    def _add_chosen(self) -> None:
        if self._matches:
            self._add(self._matches[self._chosen])
        elif len(self._kinds) == 1:
            self._improvise(self._kinds[0])
        else:
            raise RuleError("Choose above what to improvise it as.")

    def _improvise(self, kind: str) -> None:
        if not self.search.text().strip():
            raise RuleError("Type its name first.")
        block = self._editors.improvisations(self.search.text())[kind]
        self._store.apply_or_raise(Improvise(block, self.count.value(), self.hidden.isChecked()))

    def _bring_in_starters(self) -> None:
        self._store.try_apply(Import(self._starters))
        self.search.setFocus()

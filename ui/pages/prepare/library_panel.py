"""Lists the library's stat blocks, with search and filters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.commands.combatants import AddCombatants
from tracker.commands.library import DeleteStatBlock, DuplicateStatBlock, HealSurvivor
from tracker.commands.portraits import ShowStatBlock
from tracker.model.creature import StatBlock
from tracker.quickline.library_search import search
from tracker.words import counted, natural_key
from ui.context.clipboard import copy_as_text
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.exporter import Exporter
from ui.pages.importer import Importer
from ui.pages.sheets.stat_block import BlockSheet
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.pictures.actions import portrait_actions
from ui.theme import Ink
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.labels import button, caption, heading, label
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput

_SHOWN = 100
_EVERYTHING = "All"


class LibraryPanel(QWidget):
    def __init__(
        self,
        context: AnyContext,
        editors: GameEditors,
        importer: Importer,
        cast: Callable[[int], None],
    ) -> None:
        super().__init__()
        self._context = context
        self._store = context.store
        self._editors = editors
        self._cast = cast
        self._filter = _EVERYTHING
        self._listed: object = None
        self.search = LineInput("Search the library")
        self.search.keeps_enter = True
        self._filter_button = menu_button(_EVERYTHING, self._filter_menu)
        self._filter_button.setAccessibleName("Filter")
        self.view = CardView("Library", gap=5)
        self._advice = label(role="muted", wrap=True)
        buttons = (
            menu_button("Bring in", importer.menu),
            button("+ New adversary", partial(self._edit, None)),
        )
        self._exporter = Exporter(context, self)
        export = menu_button("Export", self._exporter.menu)
        top = column(
            row(heading("Library"), None, *buttons),
            row((self.search, 1), self._filter_button, export),
            margins=(0, 0, 8, 0),
        )
        self.setLayout(column(top, self._advice, (self.view, 1)))
        self.search.textChanged.connect(self._refresh)
        self._store.changed.connect(self._refresh)
        self._refresh()

    def _filters(self) -> dict[str, Callable[[StatBlock], bool]]:
        campaign = self._store.now
        wounded = {each.id for each in campaign.survivors if each.harm}
        tags = sorted({tag for each in campaign.library for tag in each.tags}, key=natural_key)
        return {
            _EVERYTHING: lambda block: True,
            **self._editors.filters(),
            "Wounded": lambda block: block.id in wounded,
            **{f"#{tag}": partial(_has_tag, tag) for tag in tags},
        }

    def _filter_menu(self) -> Items:
        return [
            Action(n, partial(self._narrow, n), checked=n == self._filter) for n in self._filters()
        ]

    def _narrow(self, name: str) -> None:
        self._filter = name
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._store.now
        listing = campaign.library, campaign.survivors, self._filter, self.search.text()
        if listing == self._listed:
            return  # so that a large library does not slow a fight
        self._listed, filters = listing, self._filters()
        if self._filter not in filters:
            self._filter = _EVERYTHING
        self._filter_button.setText(caption(self._filter, width=120))
        found = search(filter(filters[self._filter], campaign.library), self.search.text())
        self.view.show_cards([self._card(each) for each in found[:_SHOWN]])
        if not campaign.library:
            advice = "Nothing yet. Write an adversary, or bring in ours or your own files."
        elif len(found) > _SHOWN:
            advice = f"The first {_SHOWN} of {len(found):,}. Search to narrow them."
        elif found:
            advice = counted(len(found), "adversary", "adversaries")
        else:
            advice = "Nothing fits. Try fewer words, or another filter."
        self._advice.setText(advice)

    def _card(self, block: StatBlock) -> RowCard:
        seen = self._store.now.as_last_seen(block)
        return RowCard(
            block.id,
            block.name,
            " · ".join([block.summary, *(f"#{each}" for each in block.tags)]),
            click=partial(self._edit, block),
            chips=(
                Chip(
                    "+",
                    partial(self._cast, block.id),
                    tip="Add to the encounter",
                    name=f"Cast {block.name}",
                    counts_each_click=True,
                ),
                Chip("", menu=partial(self._menu, block), name=f"{block.name} menu"),
            ),
            badge=(seen.wounds, Ink.STRESS) if seen.harm else None,
            tip=block.description,
            portrayed=block,
        )

    def _menu(self, block: StatBlock) -> Items:
        run, wounded = self._store.try_apply, bool(self._store.now.as_last_seen(block).harm)
        return [
            Action("Edit…", partial(self._edit, block)),
            Action("Put on the table now", partial(run, AddCombatants(block.id))),
            *portrait_actions(self._context, self._store.now.as_last_seen(block)),
            Action("Show on the display", partial(run, ShowStatBlock(block.id))),
            Action("Duplicate", partial(run, DuplicateStatBlock(block.id))),
            Action("Copy as text", partial(copy_as_text, self._context, block)),
            Action("Heal", partial(run, HealSurvivor(block.id)), enabled=wounded),
            None,
            Action("Delete", partial(run, DeleteStatBlock(block.id))),
        ]

    def _edit(self, block: StatBlock | None) -> None:
        self._context.drawer.open(BlockSheet(self._context, self._editors, block))


def _has_tag(tag: str, block: StatBlock) -> bool:
    return tag in block.tags

"""The library: searched, filtered, and kept."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.core.commands.combatants import AddCopies
from tracker.core.commands.library import DeleteEntry, DuplicateEntry, HealSurvivor
from tracker.core.creature import Opponent
from tracker.core.searching import search
from tracker.core.words import counted
from ui.shell.clipboard import copy_as_text
from ui.shell.desk import AnyDesk
from ui.shell.game_editors import GameEditors
from ui.shell.importer import Importer
from ui.shell.sheets.block import BlockSheet
from ui.theme import Ink
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.card_view import CardView
from ui.widgets.entry_card import EntryCard
from ui.widgets.layouts import column, row
from ui.widgets.lines import Line
from ui.widgets.parts import Chip
from ui.widgets.plain import button, caption, heading, label

_SHOWN = 100
_EVERYTHING = "All"


class LibraryPanel(QWidget):
    def __init__(
        self, desk: AnyDesk, editors: GameEditors, importer: Importer, cast: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._desk, self._store, self._editors, self._cast = desk, desk.store, editors, cast
        self._filter = _EVERYTHING
        self._listed: object = None
        self.search = Line("Search the library")
        self.search.keeps_enter = True
        self._filter_button = menu_button(_EVERYTHING, self._filter_menu)
        self._filter_button.setAccessibleName("Filter")
        self.view = CardView("Library", gap=5)
        self._advice = label(role="muted", wrap=True)
        buttons = (
            menu_button("Bring in", importer.menu),
            button("+ New adversary", partial(self._edit, None)),
        )
        top = column(
            row(heading("Library"), None, *buttons),
            row((self.search, 1), self._filter_button),
            margins=(0, 0, 8, 0),
        )
        self.setLayout(column(top, self._advice, (self.view, 1)))
        self.search.textChanged.connect(self._refresh)
        self._store.changed.connect(self._refresh)
        self._refresh()

    def _filters(self) -> dict[str, Callable[[Opponent], bool]]:
        campaign = self._store.now
        wounded = {each.id for each in campaign.survivors if each.harm}
        tags = sorted({tag for each in campaign.library for tag in each.tags}, key=str.casefold)
        return {
            _EVERYTHING: lambda entry: True,
            **self._editors.filters(),
            "Wounded": lambda entry: entry.id in wounded,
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
            return  # so that a large library costs a fight nothing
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

    def _card(self, entry: Opponent) -> EntryCard:
        seen = self._store.now.as_last_seen(entry)
        return EntryCard(
            entry.id,
            entry.name,
            " · ".join([entry.summary, *(f"#{each}" for each in entry.tags)]),
            click=partial(self._edit, entry),
            chips=(
                Chip(
                    "+",
                    partial(self._cast, entry.id),
                    tip="Add to the encounter",
                    name=f"Cast {entry.name}",
                ),
                Chip("", menu=partial(self._menu, entry), name=f"{entry.name} menu"),
            ),
            badge=(seen.wounds, Ink.STRESS) if seen.harm else None,
            tip=entry.description,
        )

    def _menu(self, entry: Opponent) -> Items:
        run, wounded = self._store.run, bool(self._store.now.as_last_seen(entry).harm)
        return [
            Action("Edit…", partial(self._edit, entry)),
            Action("Put on the table now", partial(run, AddCopies(entry.id))),
            Action("Duplicate", partial(run, DuplicateEntry(entry.id))),
            Action("Copy as text", partial(copy_as_text, self._desk, entry)),
            Action("Heal", partial(run, HealSurvivor(entry.id)), enabled=wounded),
            None,
            Action("Delete", partial(run, DeleteEntry(entry.id))),
        ]

    def _edit(self, entry: Opponent | None) -> None:
        self._desk.drawer.open(BlockSheet(self._desk, self._editors, entry))


def _has_tag(tag: str, entry: Opponent) -> bool:
    return tag in entry.tags

"""One open campaign: header, pages and footer, and the table of all that can be done with it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tracker.core.commands.campaign import RenameCampaign
from tracker.core.encounter import Combatant
from tracker.core.timeline import Travel
from tracker.storage.campaign_file import CampaignFile
from ui.shell.desk import Desk
from ui.shell.display_control import DisplayControl
from ui.shell.drawer import Drawer
from ui.shell.footer import Footer
from ui.shell.games import GAME_WINDOWS
from ui.shell.header import Header
from ui.shell.importer import Importer
from ui.shell.pages import Page, Pages
from ui.shell.preferences import Preferences
from ui.shell.quick_line import QuickLine
from ui.shell.safekeeping import Safekeeping
from ui.shell.shortcuts import bind_keys
from ui.shell.store import Store
from ui.shell.table.page import TablePage
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.layouts import column, holding

_TABLE = "Table"


class Workspace(QWidget):
    def __init__(
        self, file: CampaignFile, preferences: Preferences, window_menu: Callable[[], Items]
    ) -> None:
        super().__init__()
        self._window_menu = window_menu
        self.store: Store[Any] = Store(file, self)
        self.footer, self.pages = Footer(), Pages()
        middle = holding(column(self.pages))
        self.desk = Desk(
            self.store,
            self.footer,
            Drawer(middle),
            preferences,
            self._show_table,
            self._edit_copies,
        )
        self.store.done.connect(self.footer.report)
        self.store.refused.connect(self.footer.refuse)
        self.store.travelled.connect(self.pages.show_change)
        self.table, self.editors = GAME_WINDOWS[self.store.game.info.key](self.desk)
        self.display = DisplayControl(self.desk, self.table, preferences, self)
        self.page = TablePage(self.desk, self.table, self.editors, self.display.panel)
        self.importer = Importer(self.desk, self.editors, self)
        self.safekeeping = Safekeeping(self.desk)
        self._add_pages()
        self.header = Header(
            self.desk, self.pages.tabs, self.table.pools, self.display.button, self.menu
        )
        self.setLayout(column(self.header, self.safekeeping, (middle, 1), self.footer, gap=0))
        self.quick_line = QuickLine(self.desk, self, self.menu)
        for holder in self, middle:
            holder.setFocusProxy(self.pages)
        self.footer.left.connect(self.pages.setFocus)
        self.pages.turn_to(_TABLE)
        bind_keys(self, self.menu)

    def menu(self) -> Items:
        from ui.shell.sheets.settings import house_rules

        timeline = self.store.timeline
        undo, redo = (partial(self.store.run, each) for each in Travel)
        return [
            Action("Undo", undo, ("Ctrl+Z",), bool(timeline.past)),
            Action("Redo", redo, ("Ctrl+Shift+Z", "Ctrl+Y"), bool(timeline.future)),
            Action("Quick line", self.footer.open_line, ("/",)),
            None,
            Submenu("Go to", self.pages.menu()),
            Submenu("Table", self.page.menu()),
            Submenu("Display", self.display.menu()),
            Submenu("Import", self.importer.menu()),
            Action("Copy the encounter sheet", self._copy_sheet),
            Action("House rules…", lambda: house_rules(self.desk)),
            None,
            Action("Rename this campaign…", self._rename),
            *self.safekeeping.menu(),
            *self._window_menu(),
            Action("Rules reference", self._reference, ("F1",)),
            Action("Keys and quick lines", self._help, ("?",)),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.pages.title == _TABLE and self.table.key(event))

    def _add_pages(self) -> None:
        elsewhere = {"next_id", "library", "prepared", "survivors", "absent", "house_rules", "name"}
        on_the_table = self.store.game.campaign_type.model_fields.keys() - elsewhere
        for page in (
            Page(_TABLE, lambda: self.page, on_the_table),
            Page("Prepare", self._prepare_page, {"library", "prepared", "survivors"}),
            Page("Party", self._party_page, {"party", "absent"}),
            Page("Story", self._story_page, {"story"}),
        ):
            self.pages.add(page)

    def _prepare_page(self) -> QWidget:
        from ui.shell.prepare.page import PreparePage

        return PreparePage(self.desk, self.editors, self.importer)

    def _party_page(self) -> QWidget:
        from ui.shell.party.page import PartyPage

        return PartyPage(self.desk, self.editors)

    def _story_page(self) -> QWidget:
        from ui.shell.story.page import StoryPage

        return StoryPage(self.desk, self.safekeeping.close_evening)

    def _show_table(self) -> None:
        if self.pages.title != _TABLE:
            self.pages.turn_to(_TABLE)

    def _edit_copies(self, copies: Sequence[Combatant[Any]]) -> None:
        from ui.shell.sheets.block import CopiesSheet

        self.desk.drawer.open(CopiesSheet(self.desk, self.editors, copies))

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.store.run(RenameCampaign(name))

        self.footer.ask("The campaign's new name:", rename, self.store.now.name)

    def _copy_sheet(self) -> None:
        sheet = self.store.game.sheet(self.store.now, self.store.timeline.log)
        QApplication.clipboard().setText(sheet)
        self.footer.say("The encounter sheet is on the clipboard, as Markdown.")

    def _reference(self) -> None:
        from ui.shell.sheets.reference import ReferenceSheet

        if isinstance(self.desk.drawer.sheet, ReferenceSheet):
            self.desk.drawer.clear()
        else:
            self.desk.drawer.open(ReferenceSheet(self.store.game))

    def _help(self) -> None:
        from ui.shell.sheets.help import HelpSheet

        self.desk.drawer.open(HelpSheet(self.desk, self.menu()))

"""One open campaign: header, page and footer, and the table of all that can be done with it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tracker.core.commands.campaign import RenameCampaign
from tracker.core.timeline import Travel
from tracker.storage.campaign_file import CampaignFile
from ui.games import TABLES
from ui.shell.desk import Desk
from ui.shell.display_control import DisplayControl
from ui.shell.drawer import Drawer
from ui.shell.footer import Footer
from ui.shell.header import Header
from ui.shell.importer import Importer
from ui.shell.preferences import Preferences
from ui.shell.quick_line import QuickLine
from ui.shell.safekeeping import Safekeeping
from ui.shell.sheets.help import HelpSheet
from ui.shell.shortcuts import bind_keys
from ui.shell.store import Store
from ui.shell.table_page import TablePage
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.layouts import column


class Workspace(QWidget):
    def __init__(
        self, file: CampaignFile, preferences: Preferences, window_menu: Callable[[], Items]
    ) -> None:
        super().__init__()
        self._window_menu = window_menu
        self.store: Store[Any] = Store(file, self)
        self.footer = Footer()
        pages = QWidget()
        self.desk = Desk(self.store, self.footer, Drawer(pages))
        self.store.done.connect(self.footer.report)
        self.store.refused.connect(self.footer.refuse)
        self.table = TABLES[file.game.key](self.desk)
        self.display = DisplayControl(self.desk, self.table, preferences, self)
        self.page = TablePage(self.desk, self.table, self.display.panel)
        pages.setLayout(column(self.page))
        self.importer = Importer(self.desk, self.table, self)
        self.safekeeping = Safekeeping(self.desk)
        self.header = Header(self.desk, self.table.pools, self.menu)
        self.header.tools.addWidget(self.display.button)
        self.setLayout(column(self.header, self.safekeeping, (pages, 1), self.footer, gap=0))
        self.quick_line = QuickLine(self.desk, self, self.menu)
        for holder in self, pages:
            holder.setFocusProxy(self.page)
        self.footer.left.connect(self.page.setFocus)
        bind_keys(self, self.menu)

    def menu(self) -> Items:
        timeline = self.store.timeline
        undo, redo = (partial(self.store.run, each) for each in Travel)
        return [
            Action("Undo", undo, ("Ctrl+Z",), bool(timeline.past)),
            Action("Redo", redo, ("Ctrl+Shift+Z", "Ctrl+Y"), bool(timeline.future)),
            Action("Quick line", self.footer.open_line, ("/",)),
            None,
            Submenu("Table", self.page.menu()),
            Submenu("Display", self.display.menu()),
            Submenu("Import", self.importer.menu()),
            Action("Copy the encounter sheet", self._copy_sheet),
            None,
            Action("Rename this campaign…", self._rename),
            *self.safekeeping.menu(),
            *self._window_menu(),
            Action("Keys and quick lines", self._help, ("?",)),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.table.key(event))

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.store.run(RenameCampaign(name))

        self.footer.ask("The campaign's new name:", rename, self.store.now.name)

    def _copy_sheet(self) -> None:
        sheet = self.store.game.sheet(self.store.now, self.store.timeline.log)
        QApplication.clipboard().setText(sheet)
        self.footer.say("The encounter sheet is on the clipboard, as Markdown.")

    def _help(self) -> None:
        self.desk.drawer.open(HelpSheet(self.desk, self.menu()))

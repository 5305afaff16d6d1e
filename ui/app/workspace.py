"""One open campaign: its header, pages, footer and menu of actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tracker.commands.campaign import RenameCampaign
from tracker.engine.timeline import UndoRedo
from tracker.model.encounter import Combatant
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.pictures import pictures_folder
from ui.app.display_control import DisplayControl
from ui.app.games import GAME_WINDOWS
from ui.app.header import Header
from ui.app.page_stack import Page, Pages
from ui.app.quick_line import QuickLine
from ui.app.save_status import SaveStatus
from ui.context.drawer import Drawer
from ui.context.footer import Footer
from ui.context.game_context import GameContext
from ui.context.preferences import Preferences
from ui.context.shortcuts import bind_keys
from ui.context.store import Store
from ui.keymap import ActionId
from ui.pages.exporter import Exporter
from ui.pages.importer import Importer
from ui.pages.table.page import TablePage
from ui.paint.picture_cache import picture_cache
from ui.pictures.faults import PictureFaults
from ui.pictures.scene_pictures import FightPictures
from ui.widgets.actions import Action, Items, Submenu, flattened
from ui.widgets.layouts import column, holding

_TABLE = "Table"


class Workspace(QWidget):
    def __init__(
        self, file: CampaignFile, preferences: Preferences, window_menu: Callable[[], Items]
    ) -> None:
        super().__init__()
        self._window_menu = window_menu
        picture_cache().use_folder(pictures_folder(file.path))
        self.store: Store[Any] = Store(file, self)
        self.footer, self.pages = Footer(), Pages()
        middle = holding(column(self.pages))
        self.context = GameContext(
            self.store,
            self.footer,
            Drawer(middle),
            preferences,
            self._show_table,
            self._focus_page,
            self._edit_combatants,
            lambda: self.save_status.close_evening(),
        )
        PictureFaults(self.context)
        self.store.done.connect(self.footer.report)
        self.store.refused.connect(self.footer.refuse)
        self.store.undone_or_redone.connect(self.pages.show_change)
        self.table, self.editors = GAME_WINDOWS[self.store.game.info.key](self.context)
        self.display = DisplayControl(self.context, self.table, preferences, self)
        on_the_tv = holding(column(FightPictures(self.context), self.display.panel, gap=0))
        self.page = TablePage(
            self.context, self.table, self.editors, on_the_tv, self.display.map_in_view
        )
        self.importer = Importer(self.context, self.editors, self)
        self._exporter = Exporter(self.context, self)
        self.save_status = SaveStatus(self.context)
        self._add_pages()
        self.header = Header(
            self.context, self.pages.tabs, self.table.pools, self.display.button, self.menu
        )
        self.setLayout(column(self.header, self.save_status, (middle, 1), self.footer, gap=0))
        self.quick_line = QuickLine(self.context, self.editors, self, self.menu)
        for holder in self, middle:
            holder.setFocusProxy(self.pages)
        self.footer.left.connect(self.pages.setFocus)
        self.pages.turn_to(_TABLE)
        bind_keys(self, self._reached_by_keys)

    def menu(self) -> Items:
        timeline = self.store.timeline
        undo, redo = (partial(self.store.try_apply, each) for each in UndoRedo)
        return [
            Action("Undo", undo, ActionId.UNDO, bool(timeline.past)),
            Action("Redo", redo, ActionId.REDO, bool(timeline.future)),
            Action("Quick line", self.footer.open_line, ActionId.QUICK_LINE),
            Action("Search everything", self._search, ActionId.SEARCH),
            None,
            Submenu("Go to", self.pages.menu()),
            Submenu("Table", self.page.menu()),
            Submenu("Play", self.page.play_menu()),
            Submenu("Map", self.page.map.menu()),
            Submenu("Display", self.display.menu()),
            Submenu("Import", self.importer.menu()),
            Submenu("Export", self._exporter.menu()),
            Action("Copy the encounter sheet", self._copy_sheet),
            Action("House rules…", self._house_rules),
            None,
            Action("Rename this campaign…", self._rename),
            *self.save_status.menu(),
            *self._window_menu(),
            Action("Rules reference", self._reference, ActionId.REFERENCE),
            Action("Keys and quick lines", self._help, ActionId.HELP),
        ]

    def event(self, event: QEvent) -> bool:
        """A Fate die's faces are typed with the keys that zoom a map."""
        asking = event.type() == QEvent.Type.ShortcutOverride
        if asking and isinstance(event, QKeyEvent) and self.table.types(event.text()):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.pages.title == _TABLE and self.page.key(event))

    def _reached_by_keys(self) -> Items:
        """On the other pages, words typed beside a field must not roll dice or pass the turn."""
        if self.pages.title == _TABLE:
            return self.menu()
        of_the_table = flattened([*self.page.menu(), *self.page.play_menu()])
        typed = {each.id for each in of_the_table if each.id and each.id.is_typed}
        return [each for each in flattened(self.menu()) if each.id not in typed]

    def _add_pages(self) -> None:
        elsewhere = {"next_id", "library", "prepared", "survivors", "absent", "house_rules", "name"}
        elsewhere |= {"removed", "gm_notes", "known_names", "gallery"}
        on_the_table = self.store.game.campaign_type.model_fields.keys() - elsewhere
        for page in (
            Page(_TABLE, ActionId.TABLE_PAGE, lambda: self.page, on_the_table),
            Page(
                "Prepare",
                ActionId.PREPARE_PAGE,
                self._prepare_page,
                {"library", "prepared", "survivors", "story"},
            ),
            Page(
                "Party",
                ActionId.PARTY_PAGE,
                self._party_page,
                {"party", "absent", "removed", "gm_notes", "people"},
            ),
            Page("Story", ActionId.STORY_PAGE, self._story_page, {"story"}),
        ):
            self.pages.add(page)

    def _prepare_page(self) -> QWidget:
        from ui.pages.prepare.page import PreparePage

        return PreparePage(self.context, self.editors, self.importer)

    def _party_page(self) -> QWidget:
        from ui.pages.party.page import PartyPage

        return PartyPage(self.context, self.editors)

    def _story_page(self) -> QWidget:
        from ui.pages.story.page import StoryPage

        return StoryPage(self.context, self.editors, self.save_status.evening_action)

    def _search(self) -> None:
        from ui.pages.story.page import StoryPage

        if self.context.drawer.clear():
            self.pages.turn_to("Story")
            assert isinstance(self.pages.current, StoryPage)
            self.pages.current.reading.begin_search()

    def _show_table(self) -> None:
        if self.pages.title != _TABLE:
            self.pages.turn_to(_TABLE)

    def _focus_page(self) -> None:
        self.pages.setFocus()

    def _house_rules(self) -> None:
        from ui.pages.sheets.settings import house_rules

        house_rules(self.context)

    def _edit_combatants(self, combatants: Sequence[Combatant[Any]]) -> None:
        from ui.pages.sheets.stat_block import CombatantsSheet

        self.context.drawer.open(CombatantsSheet(self.context, self.editors, combatants))

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.store.try_apply(RenameCampaign(name))

        self.footer.ask("The campaign's new name:", rename, self.store.now.name)

    def _copy_sheet(self) -> None:
        sheet = self.store.game.sheet(self.store.now, self.store.timeline.log)
        QApplication.clipboard().setText(sheet)
        self.footer.say("The encounter sheet is on the clipboard, as Markdown.")

    def _reference(self) -> None:
        from ui.pages.sheets.reference import ReferenceSheet

        if isinstance(self.context.drawer.sheet, ReferenceSheet):
            self.context.drawer.clear()
        else:
            self.context.drawer.open(ReferenceSheet(self.store.game))

    def _help(self) -> None:
        from ui.pages.sheets.help import HelpSheet

        self.context.drawer.open(HelpSheet(self.context, self.menu()))

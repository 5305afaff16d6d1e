"""The GM's window. It shows the welcome screen, or the one campaign that it holds open."""

import sys
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedLayout, QWidget

from tracker.errors import UserError
from tracker.model.campaign import UNNAMED
from tracker.model.portrait_owner import PortraitOwner
from tracker.storage import backups, catalog
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.loading import load
from ui import theme
from ui.app.appearance import Appearance
from ui.app.banner import Banner
from ui.app.geometry import keep_geometry, restore_geometry
from ui.app.restart import Resumption
from ui.app.workspace import Workspace
from ui.context.chosen_keys import keep_keys, use_kept_keys
from ui.context.clipboard import local_paths
from ui.context.drawer import Drawer
from ui.context.held_keys import HeldKeys
from ui.context.keyboard_layouts import KeyboardLayouts
from ui.context.preferences import Preferences
from ui.context.shortcuts import rebind_keys
from ui.keymap import ActionId, Keymap
from ui.paint.picture_cache import picture_cache
from ui.widgets.actions import Action, Items
from ui.widgets.layouts import column, holding
from ui.widgets.revealing import bring_into_sight
from ui.widgets.tab_order import tab_within

if TYPE_CHECKING:
    from ui.app.menu_bar import MenuBar
    from ui.app.welcome import Welcome

HAS_MENU_BAR = sys.platform == "darwin"
_SMALLEST = QSize(640, 320)


class MainWindow(QMainWindow):
    restarting = Signal(object)
    """The window has closed, and should be reopened with this `Resumption`."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._appearance = Appearance(preferences, self._restart)
        self.workspace: Workspace | None = None
        self.notice = Banner()
        self._foretold: PortraitOwner | None = None
        self._key_filters = KeyboardLayouts(self), HeldKeys(self)  # the last is asked first
        for notice in use_kept_keys(preferences):
            self.notice.add(notice)
        self._screens = QStackedLayout()
        middle = holding(column(self.notice, (self._screens, 1), gap=0))
        self.setCentralWidget(middle)
        self._welcome_drawer = Drawer(middle)
        self.setWindowTitle("Dreadsheet")
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST.boundedTo(self.screen().availableSize()))
        self.resize(theme.WINDOW)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        # On a Mac as it comes, Tab would stop only at text fields and lists.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._menu_bar = self._add_menu_bar() if HAS_MENU_BAR else None

    @cached_property
    def welcome(self) -> "Welcome":
        from ui.app.welcome import Welcome

        welcome = Welcome(self._welcome_menu)
        welcome.chosen.connect(self.open)
        self._screens.addWidget(welcome)
        return welcome

    def show_as_left(self) -> None:
        restore_geometry(self, self._preferences)
        self.show()
        if self.workspace:
            self.workspace.display.resume()

    def open(self, path: Path, to_import: Sequence[Path] = ()) -> None:
        if not self.close_campaign():
            return
        try:
            file = CampaignFile.open(path)
        except UserError as error:
            self.show_welcome()
            self.welcome.complain(error)
        else:
            workspace, page = self.show_campaign(file), self._preferences.text("page")
            if file.path == catalog.last_opened() and page in workspace.pages.titles:
                workspace.pages.turn_to(page)
            if file.timeline.now.name == UNNAMED:
                workspace.footer.prompt("Type /rename to give this campaign its name.")
            catalog.remember(path)
            workspace.importer.read(to_import)

    def show_campaign(self, file: CampaignFile) -> Workspace:
        self.workspace = workspace = Workspace(file, self._preferences, self._menu)
        self._screens.addWidget(workspace)
        self._screens.setCurrentWidget(workspace)
        workspace.setFocus()
        self._refresh_menu_bar()
        return workspace

    def show_welcome(self) -> None:
        if self.close_campaign():
            self.welcome.complain(None)
            self.welcome.refresh()
            self.welcome.setFocus()
            self._refresh_menu_bar()

    def close_campaign(self) -> bool:
        if workspace := self.workspace:
            workspace.setFocus()  # so that a field being edited commits its text
            _finish_reading_pictures(workspace)
            if not (workspace.context.drawer.clear() and workspace.save_status.may_close()):
                return False
            self.workspace = None
            self._preferences.keep("page", workspace.pages.title)
            workspace.display.shut()
            picture_cache().use_folder(None)
            workspace.store.file.close()
            self._screens.removeWidget(workspace)
            workspace.deleteLater()
        return self._welcome_drawer.clear()

    def showEvent(self, event: QShowEvent) -> None:
        for each in self._key_filters:
            self.windowHandle().installEventFilter(each)

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = tab_within(self, forward, lambda stop: not self.drawer.covers(stop))
        return moved or super().focusNextPrevChild(forward)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.close_campaign())
        keep_geometry(self, self._preferences)

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self.workspace
        ):
            self.workspace.store.file.check_outside_change()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if local_paths(data) or (self.workspace and (data.hasText() or data.hasImage())):
            event.acceptProposedAction()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._foretell(self._portrait_owner(event))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._foretell(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._foretell(None)
        if paths := local_paths(event.mimeData()):
            self.take_files(paths, self._portrait_owner(event))
        elif self.workspace:
            self.workspace.importer.take(event.mimeData(), self._portrait_owner(event))

    def _portrait_owner(self, event: QDropEvent) -> PortraitOwner | None:
        from ui.pictures.dropping import owner_under

        return owner_under(self, event)

    def _foretell(self, owner: PortraitOwner | None) -> None:
        if self.workspace and owner != self._foretold:
            self.workspace.footer.prompt(
                f"Drop it for the portrait of {owner.name}." if owner else ""
            )
        self._foretold = owner

    def take_files(self, paths: Sequence[Path], owner: PortraitOwner | None = None) -> None:
        """For what is dropped on the window, or on the program's icon."""
        suffix = paths[0].suffix.lower() if len(paths) == 1 else ""
        if suffix in (".json", ".zip"):
            self._open_dropped(paths[0])
        elif self.workspace:
            self.workspace.importer.read(paths, owner)
        else:
            self.welcome.begin_with(paths)

    def _open_dropped(self, path: Path) -> None:
        """A stray file must not close the campaign in the middle of a fight."""
        from tracker.storage.packing import unpack

        try:
            if path.suffix.lower() == ".zip":
                path = unpack(path)
            elif self.workspace:
                load(path)
        except UserError as error:
            if self.workspace:
                self.workspace.footer.refuse(str(error))
            else:
                self.welcome.complain(error)
        else:
            self.open(path)

    def _menu(self) -> Items:
        return [
            Action("Backups…", self._browse_backups),
            Action("Other campaigns…", self.show_welcome, ActionId.OTHER_CAMPAIGNS),
            None,
            *self._appearance.menu(),
            *self._own_actions(),
        ]

    def _welcome_menu(self) -> Items:
        settings, _, _ = self._own_actions()
        return [*self._appearance.menu(), settings]

    def _own_actions(self) -> tuple[Action, Action, Action]:
        return (
            Action("Settings…", self._settings, ActionId.SETTINGS),
            Action("About Dreadsheet", self._about),
            Action("Quit", self.close, ActionId.QUIT),
        )

    def _add_menu_bar(self) -> "MenuBar":
        from ui.app.menu_bar import MenuBar

        def menu() -> Items:
            return self.workspace.menu() if self.workspace else self._appearance.menu()

        self.setMenuBar(bar := MenuBar(*self._own_actions(), menu))
        return bar

    def _refresh_menu_bar(self) -> None:
        if self._menu_bar:
            self._menu_bar.refresh()

    @property
    def drawer(self) -> Drawer:
        return self.workspace.context.drawer if self.workspace else self._welcome_drawer

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and self.isAncestorOf(focused):
            bring_into_sight(focused)

    def _restart(self) -> bool:
        resumption = Resumption(str(self.workspace.store.file.path) if self.workspace else None)
        if closed := self.close():
            self.restarting.emit(resumption)
        return closed

    def _about(self) -> None:
        from ui.pages.sheets.about import AboutSheet

        self.drawer.open(AboutSheet())

    def _settings(self) -> None:
        from ui.pages.sheets.key_settings import KeySettingsSheet

        self.drawer.open(KeySettingsSheet(self._appearance.menu, self._change_keys))

    def _change_keys(self, keys: Keymap) -> None:
        keep_keys(self._preferences, keys)
        use_kept_keys(self._preferences)
        rebind_keys(self)
        if self.workspace:  # later, since the sheet that called is a part of it
            QTimer.singleShot(0, self.workspace, self._reopen)

    def _reopen(self) -> None:
        """Builds the workspace anew, so that every hint names the keys of now."""
        if was := self.workspace:
            self.open(was.store.file.path)
            if self.workspace and self.workspace is not was:
                self.workspace.display.resume()

    def _browse_backups(self) -> None:
        from ui.pages.sheets.backups import BackupsSheet

        if self.workspace:
            path = self.workspace.store.file.path
            self.workspace.context.drawer.open(BackupsSheet(path, partial(self._restore, path)))

    def _restore(self, path: Path, backup: backups.Backup) -> None:
        from ui.pages.sheets.backups import dated

        if not self.close_campaign():
            return
        try:
            backups.restore(path, backup)
            taken = dated(backup)
            notice = f"Restored the backup of {taken}. What it replaced is a backup now."
        except UserError as error:
            notice = str(error)
        self.open(path)
        if self.workspace:
            self.workspace.display.resume()
        self.notice.add(notice)


def _finish_reading_pictures(workspace: Workspace) -> None:
    from ui.pictures.intake import Intake

    for each in workspace.findChildren(Intake):
        each.finish()

"""What differs on macOS, with its hints and switches set by hand."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from tests.support.gm import settle
from tracker.games import GAMES, load_game
from ui.widgets.actions import flattened

Role = QAction.MenuRole


@pytest.fixture(autouse=True)
def on_a_mac(monkeypatch, qapp):
    monkeypatch.setattr("ui.app.main_window.HAS_MENU_BAR", True)
    monkeypatch.setattr("ui.display.window.AVOIDS_FULL_SCREEN", True)
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    yield
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


def menus(gm):
    shown = {e.text(): e.menu() for e in gm.window.menuBar().actions() if e.isVisible()}
    for menu in shown.values():
        menu.aboutToShow.emit()
    return shown


def entries(menu):
    for entry in menu.actions():
        if entry.menu():
            yield from entries(entry.menu())
        elif not entry.isSeparator():
            yield entry


def test_tab_reaches_the_buttons(gm):
    stops = set()
    for _ in range(60):
        gm.press("Tab")
        stops.add(QApplication.focusWidget())
    assert {gm.workspace.header.title, gm.workspace.display.button} <= stops


@pytest.mark.parametrize("game", GAMES)
def test_the_menu_bar_holds_every_action_once_and_binds_no_key(launch, game):
    gm = launch(load_game(game).sample())
    own = ["Go to", "Table", "Play", "Map", "Display"]
    assert list(menus(gm)) == ["Dreadsheet", "File", "Edit", *own, "Help"]
    every = [entry for menu in menus(gm).values() for entry in entries(menu)]
    assert len(every) == len(list(flattened(gm.workspace.menu())))
    assert [each for each in every if each.shortcuts() or "\t" in each.text()] == []


@pytest.mark.parametrize("with_a_campaign", [True, False])
def test_about_settings_and_quit_have_their_roles_and_work(launch, sample, with_a_campaign):
    gm = launch(sample if with_a_campaign else None)
    top = [entry for menu in menus(gm).values() for entry in menu.actions()]
    own = {each.menuRole(): each for each in top if each.menuRole() is not Role.NoRole}
    assert list(own) == [Role.AboutRole, Role.PreferencesRole, Role.QuitRole]
    for role, title in (Role.AboutRole, "About Dreadsheet"), (Role.PreferencesRole, "Settings"):
        own[role].trigger()
        assert gm.window.drawer.sheet.isVisible()
        assert gm.window.drawer.sheet.accessibleName() == title
    own[Role.QuitRole].trigger()
    assert not gm.window.isVisible()


def test_the_menu_bar_follows_the_campaign(gm):
    gm.line("fear 9")
    undo, redo, _ = menus(gm)["Edit"].actions()
    assert (undo.text().startswith("Undo ("), redo.isEnabled()) == (True, False)
    undo.trigger()
    assert gm.log == []
    gm.press("Ctrl+O")
    assert list(menus(gm)) == ["Dreadsheet", "File"]


def test_the_players_window_fills_a_screen_without_going_full_screen(gm):
    gm.press("F5")
    display = gm.workspace.display.window
    assert Qt.WindowType.WindowFullscreenButtonHint not in display.windowFlags()
    for filling in True, False:
        display.mouseDoubleClickEvent(None)
        settle()
        assert (display.isVisible(), display.isFullScreen()) == (True, False)
        assert display.is_frameless == filling
        assert (display.geometry() == display.screen().geometry()) == filling

"""The first screen and the Prepare and Party pages, without a mouse and from nothing."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.gm import settle
from tracker.games import GAMES, load_game

every_game = pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)


def name_of(widget):
    told = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    return widget.accessibleName() or told


def tab_stops(gm):
    seen = []
    while True:
        gm.press("Tab")
        if (focused := QApplication.focusWidget()) in seen:
            return
        seen.append(focused)
        yield focused


def reach(gm, name):
    assert any(name_of(each) == name for each in tab_stops(gm)), f"Tab never reaches {name}"


def unnamed_or_unmarked(gm, within):
    faults = []
    for widget in tab_stops(gm):
        if within.isAncestorOf(widget):
            marked = widget.grab().toImage()
            widget.clearFocus()
            if widget.grab().toImage() == marked:
                faults.append(f"{name_of(widget)} does not show the focus")
            if not any(char.isalpha() for char in name_of(widget)):
                faults.append(f"{widget} has no name")
            widget.setFocus()
    return faults


def advice(gm):
    settle()
    labels = gm.workspace.pages.current.findChildren(QLabel)
    return " ".join(each.text() for each in labels if each.isVisible())


def test_the_first_screen_names_and_marks_each_stop(gm):
    gm.press("Ctrl+O")
    assert unnamed_or_unmarked(gm, gm.window) == []


def test_the_header_names_and_marks_each_stop(gm):
    assert unnamed_or_unmarked(gm, gm.workspace.header) == []


@every_game
@pytest.mark.parametrize("page", ["Prepare", "Party"])
def test_a_page_names_and_marks_each_stop(launch, game, page):
    gm = launch(game.sample())
    gm.workspace.pages.turn_to(page)
    assert unnamed_or_unmarked(gm, gm.workspace.pages.current) == []


@every_game
def test_an_empty_campaign_says_what_to_do_next(launch, game):
    gm = launch(game.campaign_type(name="New campaign"))
    gm.press("Ctrl+2")
    for words in "Begin with New encounter", "Prepare an encounter now", "Write an adversary":
        assert words in advice(gm)
    reach(gm, "Prepare an encounter")
    gm.press("Space")
    assert "Cast it with the +" in advice(gm)
    gm.press("Ctrl+3")
    assert "Make a character" in advice(gm)
    reach(gm, "+ New character")
    gm.press("Space")
    assert gm.sheet.isAncestorOf(QApplication.focusWidget())


def test_from_the_first_screen_to_a_prepared_fight(launch):
    gm = launch()
    reach(gm, "Ways to begin")
    gm.press("Return")
    gm.line("end")
    gm.press("Ctrl+2")
    reach(gm, "+ New encounter")
    gm.press("Space")
    gm.type("The Ford")
    reach(gm, "Search the library")
    gm.type("nobody at all")
    assert "Try fewer words" in advice(gm)
    gm.press("Ctrl+A")
    gm.type("bog light")
    reach(gm, "Library")
    gm.press("Right", "Space", "Space")
    reach(gm, "Start now")
    gm.press("Space")
    assert gm.now.running.setting.name == "The Ford"
    assert [each.block.name for each in gm.now.combatants] == ["Bog Light"] * 2


def test_the_arrows_reach_a_sheet_through_its_body(gm):
    gm.press("Ctrl+A")
    second = gm.sheet.view.cards.cards[1].title
    gm.press("Down", "Return")
    assert gm.now.combatants[-1].block.name == second

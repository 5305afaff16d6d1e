"""The first screen and the Prepare and Party pages, without a mouse and from nothing."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.gm import settle
from tests.support.keyboard import name_of, reach, tab_stops, unnamed_or_unmarked
from tests.support.places import PLACES
from tracker.games import GAMES, load_game
from ui.map.geometry import rect_of
from ui.pages.people.cards import open_person

every_game = pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)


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
    assert "Click + beside an adversary" in advice(gm)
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


def test_tab_follows_the_page_though_its_parts_were_made_in_another_order(gm):
    gm.line("end")
    names = list(map(name_of, tab_stops(gm)))
    wanted = ["Party", "Running order", "Scene title", "People", "Spend Fear", "Dice", "Quick line"]
    assert sorted(wanted, key=names.index) == wanted
    gm.press("Shift+Tab")
    assert name_of(QApplication.focusWidget()) == names[-1]


def test_tab_passes_over_what_a_sheet_covers(gm):
    gm.press("Ctrl+G", "Ctrl+Right")
    assert not gm.sheet.isAncestorOf(QApplication.focusWidget())
    names = set(map(name_of, tab_stops(gm)))
    assert "Close" in names
    assert "Spend Fear" not in names


@pytest.mark.parametrize(("key", "kept"), [("Return", False), ("Ctrl+Return", True)])
def test_enter_presses_the_button_that_tab_has_reached(gm, key, kept):
    open_person(gm.workspace.context)
    gm.type("Jory")
    reach(gm, "Discard")
    gm.press(key)
    assert gm.sheet is None
    assert ("Jory" in [each.name for each in gm.now.people]) == kept


def test_a_long_name_shows_its_beginning_again_once_tab_has_passed(gm):
    reach(gm, "Name")
    field = QApplication.focusWidget()
    gm.press("Tab")
    assert field.cursorPosition() == 0


def test_enter_presses_a_button_on_the_first_screen(launch):
    gm = launch()
    reach(gm, "Appearance")
    gm.press("Return")
    assert QApplication.activePopupWidget()


def test_tab_onto_a_zoomed_map_brings_its_cursor_into_sight(launch, tmp_path):
    gm, _ = PLACES["kept map"].visit(launch, tmp_path)
    view = gm.sheet.editor.view
    gm.press(*"++++++")
    assert not view.in_sight.intersects(rect_of(view.cursor_square))
    reach(gm, "Map")
    assert view.in_sight.contains(rect_of(view.cursor_square).center())

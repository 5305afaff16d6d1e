"""Where the keyboard is, on the Table page, after each thing that borrows it."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.gm import settle
from tracker.games import GAMES, load_game
from ui.keymap import as_written
from ui.widgets.actions import flattened

every_game = pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)


def focus():
    return QApplication.focusWidget()


def go_to(gm, name):
    for _ in range(200):
        if focus().pointer.focused.name == name:
            return
        gm.press("Right")
    pytest.fail(f"The arrows never reach {name}")


def tab_to(gm, text):
    for _ in range(40):
        gm.press("Tab")
        if getattr(focus(), "text", str)() == text:
            return focus()
    pytest.fail(f"Tab never reaches {text}")


@every_game
@pytest.mark.parametrize("size", [(1366, 768), (683, 384)], ids=["laptop", "behind tabs"])
def test_one_key_goes_from_the_party_to_the_adversaries_and_on_to_the_tray(launch, game, size):
    gm = launch(game.sample())
    page = gm.workspace.page
    gm.window.resize(*size)
    settle()
    gm.press("Ctrl+Right")
    assert focus() is page.party.view
    gm.press("Ctrl+Right")
    assert page.encounter.isAncestorOf(focus())
    gm.press("Ctrl+Right", "Ctrl+Right")
    assert gm.workspace.table.tray.isAncestorOf(focus())
    gm.press("Ctrl+Right", "Ctrl+Right", "Ctrl+Left")
    assert focus() is page.party.view


def test_a_roll_is_aimed_and_made_without_a_mouse(gm):
    character = gm.now.party[0]
    foe = next(each for each in gm.now.combatants if not each.block.pooled)
    gm.press("Ctrl+Right")
    go_to(gm, f"{character.name}: {character.keywords[0].name}")
    gm.press("Space", "Ctrl+Right")
    go_to(gm, f"{gm.now.running.label(foe)}: {foe.block.keywords[0].name}")
    gm.press("Space")
    gm.throw(12, 11)
    gm.press("Return")
    assert gm.foe(foe.block.name).block.stress > foe.block.stress


@pytest.mark.parametrize("key", ["Esc", "Return"])
def test_a_sheet_gives_the_focus_back_to_the_button_that_opened_it(gm, key):
    opener = tab_to(gm, "+ Add")
    gm.press("Space")
    assert gm.sheet.isAncestorOf(focus())
    gm.press(key)
    assert (gm.sheet, focus()) == (None, opener)


def test_the_page_has_the_keys_if_that_button_has_gone(gm):
    tab_to(gm, "End encounter")
    gm.press("Space", "Return")
    assert (gm.now.encounter, focus()) == (None, gm.workspace.pages)


def test_a_field_that_was_clicked_does_not_get_the_dice_after_a_sheet(gm):
    gm.click("Narration")
    gm.click("+ Add")
    gm.press("Esc")
    assert focus() is gm.workspace.pages


def test_a_quick_line_and_a_question_return_to_the_card(gm):
    gm.press("Ctrl+Right", "Down")
    view = focus()
    region = view.pointer.focused.name
    gm.line("note the bell rings")
    assert focus() is view
    gm.line("rename")
    gm.type("The Ford")
    gm.press("Return")
    assert (gm.now.name, focus(), view.pointer.focused.name) == ("The Ford", view, region)


def test_escape_leaves_the_narration_and_keeps_the_dice(gm):
    gm.throw(9)
    gm.click("Narration")
    gm.press("Esc")
    assert focus() is gm.workspace.pages
    assert gm.workspace.table.draft.holds_dice


@every_game
def test_the_help_lists_every_key(launch, game):
    gm = launch(game.sample())
    gm.press("?")
    labels = [each.text() for each in gm.sheet.findChildren(QLabel)]
    listed = {key for text in labels for key in text.split(", ")}
    bound = [key for action in flattened(gm.workspace.menu()) for key in action.keys]
    by_hand = "0 to 9", "Return", "Esc", "Backspace", "Home", "End", "PgDown", "Shift+F10"
    assert {as_written(each) for each in [*bound, *by_hand]} - listed == set()
    assert as_written("Shift+Up") in listed

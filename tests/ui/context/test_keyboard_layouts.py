from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tests.support.keyboard import AZERTY, RUSSIAN, strike
from tests.support.scenarios import run_under_x11
from tracker.games import GAMES, load_game

CTRL = Qt.KeyboardModifier.ControlModifier


def test_azertys_top_row_types_the_dice_without_shift(gm):
    gm.click("Odile Thorne: Last of the Night Watch")
    gm.click("The Tallow Queen: Ladle of Boiling Wax")
    strike(gm, AZERTY, "&é-")
    gm.press("Return")
    assert gm.log[0].faces == (12, 6)


def test_azertys_six_is_a_die_and_does_not_zoom_the_map(launch, monkeypatch):
    gm, digits = launch(load_game("ogre-dust").sample()), []
    monkeypatch.setattr(gm.workspace.table.draft.dice, "type_digit", digits.append)
    zoom = gm.workspace.page.map.panel.view.transform()
    strike(gm, AZERTY, "-")
    assert (digits, gm.workspace.page.map.panel.view.transform()) == ([6], zoom)


@pytest.mark.parametrize("game", GAMES)
def test_azertys_top_row_turns_the_pages(launch, game):
    gm = launch(load_game(game).sample())
    for char, page in zip("é\"'&", ["Prepare", "Party", "Story", "Table"], strict=True):
        strike(gm, AZERTY, char, CTRL)
        assert gm.workspace.pages.title == page


def test_a_latin_letter_means_itself_wherever_it_lies(gm):
    strike(gm, AZERTY, "q", CTRL)
    assert not gm.window.isVisible()


def test_letter_keys_work_under_a_cyrillic_layout(gm):
    strike(gm, RUSSIAN, "к")
    assert gm.workspace.table.draft.holds_dice
    gm.line("fear 9")
    strike(gm, RUSSIAN, "я", CTRL)
    assert gm.log == []


def test_text_is_typed_as_it_is_and_the_curtain_still_falls(gm):
    gm.press("/")
    strike(gm, AZERTY, "é-&")
    strike(gm, RUSSIAN, "кт")
    strike(gm, RUSSIAN, "и", CTRL)
    assert gm.workspace.footer.line.text() == "é-&кт"
    assert gm.workspace.display.curtained
    assert not gm.workspace.table.draft.holds_dice


def test_a_sheet_keeps_such_keys_from_the_table(gm):
    gm.press("?")
    strike(gm, RUSSIAN, "к")
    strike(gm, AZERTY, "ç")
    assert not gm.workspace.table.draft.holds_dice


def test_a_real_keyboard():
    run_under_x11(Path(__file__).with_name("scenario_real_keyboard.py"), "xdotool", "setxkbmap")

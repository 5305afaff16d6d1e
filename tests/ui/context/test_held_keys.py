import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support.keyboard import hold
from tracker.dice.rolling import random_source
from tracker.games import GAMES, load_game
from ui.context.held_keys import HeldKeys

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_held_shortcut_acts_once(launch, game):
    gm = launch(load_game(game).sample())
    hold(gm, "F7")
    assert len(gm.log) == 1
    gm.line("note one", "note two")
    hold(gm, "Ctrl+Z")
    assert len(gm.workspace.store.timeline.past) == 2


@pytest.mark.parametrize("game", ["ogre-dust", "sentius", "crossfire"])
@pytest.mark.parametrize("keys", ["N", "N R Return", "N R Return N", "N 3"])
def test_holding_keys_does_what_pressing_them_does(launch, game, keys, monkeypatch):
    monkeypatch.setattr("ui.context.store.random_source", lambda: random_source(1))

    def play(strike):
        gm = launch(load_game(game).sample())
        for key in keys.split():
            strike(gm, key)
        return gm.now, gm.log, list(gm.workspace.table.draft.dice.thrown)

    assert play(hold) == play(lambda gm, key: hold(gm, key, repeats=0))


def test_a_held_digit_is_one_die(gm):
    hold(gm, "9")
    gm.press("Backspace")
    assert not gm.workspace.table.draft.holds_dice


def test_a_held_shortcut_acts_once_from_a_text_field(gm):
    gm.press("/")
    hold(gm, "F6", repeats=1)
    assert gm.workspace.display.curtained


def test_text_repeats_but_not_the_key_that_opened_its_field(gm):
    hold(gm, "/")
    hold(gm, "a")
    assert gm.workspace.footer.line.text() == "aaaaaa"
    hold(gm, "Backspace", repeats=3)
    assert gm.workspace.footer.line.text() == "aa"


def test_the_enter_that_ends_a_line_does_not_go_on_to_apply_the_dice(gm):
    gm.throw(9, 4)
    gm.press("/")
    gm.type("note the bell")
    hold(gm, "Return")
    assert len(gm.log) == 1


def test_arrows_repeat(gm):
    gm.press("Ctrl+Right")
    pointer = QApplication.focusWidget().pointer
    gm.press("Home", "Right", "Right", "Right")
    third = pointer.focused.name
    gm.press("Home")
    hold(gm, "Right", repeats=2)
    assert pointer.focused.name == third


def test_on_x11_a_press_at_the_instant_of_its_release_is_a_repeat(qapp, monkeypatch):
    monkeypatch.setattr(QApplication, "platformName", lambda: "xcb")
    held = HeldKeys(qapp)

    def is_stopped(kind, at):
        event = QKeyEvent(kind, Qt.Key.Key_F7, Qt.KeyboardModifier.NoModifier, 73, 0, 0)
        event.setTimestamp(at)
        return held.eventFilter(qapp, event)

    is_stopped(QEvent.Type.KeyRelease, 500)
    assert is_stopped(QEvent.Type.ShortcutOverride, 500)
    assert not is_stopped(QEvent.Type.ShortcutOverride, 620)

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from tests.support.gm import settle
from tests.support.keyboard import RUSSIAN, strike
from tracker.engine.overriding import RuleViolation
from tracker.games import GAMES, load_game
from ui.context.chosen_keys import faults_in, keep_keys, use_kept_keys
from ui.context.preferences import Preferences
from ui.keymap import KEYMAP, ActionId
from ui.widgets.actions import flattened


@pytest.fixture(autouse=True)
def usual_keys_afterwards(tmp_path):
    yield
    use_kept_keys(Preferences(tmp_path))


def rebind(gm, name, key):
    gm.click(name)
    gm.press(key)


def words_in(widget):
    return " ".join(e.text() for e in widget.findChildren(QLabel) if e.isVisible())


def test_the_usual_keys_have_no_fault_and_fit_the_sheet():
    assert faults_in(KEYMAP) == []
    assert max(map(len, KEYMAP.values())) == 2


@pytest.mark.parametrize("game", GAMES)
def test_no_game_has_two_actions_on_one_key(launch, game):
    menu = launch(load_game(game).sample()).workspace.menu()
    keys = [key for action in flattened(menu) for key in action.keys]
    assert len(keys) == len(set(keys))


def test_each_function_key_of_the_table_has_a_second(gm):
    display = gm.workspace.display
    gm.press("Ctrl+T", "Ctrl+Shift+R", "/", "Ctrl+B", "Esc")
    assert (display.window.isVisible(), display.curtained) == (True, True)
    assert all(each.hidden for each in gm.now.combatants)
    assert ActionId.FORECAST.keys == ("F8", "Ctrl+Shift+F")


def test_a_new_key_replaces_the_old_one_and_is_kept(gm, launch):
    gm.line("fear 9")
    gm.press("F5", "Ctrl+,")
    rebind(gm, "Roll: key", "J")
    gm.click("Done")
    assert gm.workspace.display.window.isVisible()
    gm.press("R")
    assert not gm.workspace.table.draft.holds_dice
    assert gm.sees("Roll (J)")
    path = gm.workspace.store.file.path
    gm.press("Ctrl+Q")
    gm = launch(path)
    gm.press("J")
    assert (gm.workspace.table.draft.holds_dice, len(gm.log)) == (True, 1)


def test_a_clash_is_named_and_must_be_settled(gm):
    gm.menu("Settings")
    rebind(gm, "Curtain: key", "R")
    gm.click("Done")
    assert "R is the key of both Curtain and Roll." in words_in(gm.sheet)
    rebind(gm, "Roll: key", "F6")
    assert "both" not in words_in(gm.sheet)
    gm.click("Close")
    gm.press("R")
    assert (gm.sheet, gm.workspace.display.curtained) == (None, True)


@pytest.mark.parametrize(
    ("key", "fault"),
    [
        ("7", "7 is kept for the dice"),
        ("Tab", "Tab is kept for moving about"),
        ("Backspace", "Roll needs a key."),
        ("Ctrl+Q", "both Quit and Roll"),
    ],
)
def test_a_key_that_cannot_serve_is_refused_and_does_not_act(gm, key, fault):
    gm.press("Ctrl+,")
    rebind(gm, "Roll: key", key)
    gm.press("Esc")
    assert fault in words_in(gm.sheet)
    gm.click("Discard")
    assert (gm.sheet, ActionId.ROLL.key) == (None, "R")


def test_a_key_is_taken_as_the_table_will_read_it(gm):
    gm.press("Ctrl+,")
    rebind(gm, "Curtain: second key", "Esc")
    rebind(gm, "Help: second key", "Shift+!")
    rebind(gm, "Undo: second key", "Ctrl+;")
    gm.click("Roll: second key")
    strike(gm, RUSSIAN, "я")
    gm.click("Done")
    assert ActionId.CURTAIN.keys == KEYMAP[ActionId.CURTAIN]
    chosen = ActionId.HELP, ActionId.UNDO, ActionId.ROLL
    assert [each.keys[1] for each in chosen] == ["!", "Ctrl+;", "Z"]


def test_keys_can_be_changed_and_put_back_on_the_first_screen(launch):
    gm = launch()
    gm.press("Ctrl+,")
    rebind(gm, "Settings: key", "F2")
    gm.click("Done")
    gm.press("F2")
    gm.click("Back to the usual keys")
    gm.click("Done")
    assert (gm.window.drawer.sheet, ActionId.SETTINGS.keys) == (None, ("Ctrl+,",))


@pytest.mark.parametrize("kept", ["nonsense", "7", "F6", "Ctrl+K, Ctrl+R"])
def test_a_bad_key_in_the_file_is_reported_and_left_out(launch, sample, dreadsheet_home, kept):
    Preferences(dreadsheet_home).keep_group("keys", {"roll": kept, "undo": "F9"})
    gm = launch(sample)
    assert "Roll has its usual keys again." in gm.window.notice.message.text()
    assert (ActionId.ROLL.key, ActionId.UNDO.key) == ("R", "F9")


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ('"F2; F2"', ("F2",)),
        (r"@Variant(\0\0\0\x7f\0\0\0\x18PySide::PyObjectWrapper\0\0\0\0\x2zz)", ("R",)),
    ],
)
def test_a_repeated_or_damaged_key_in_the_file_does_no_harm(tmp_path_factory, line, keys):
    folder = tmp_path_factory.mktemp("home")
    (folder / "window.ini").write_text(f"[keys]\nroll={line}\n", "utf-8")
    use_kept_keys(Preferences(folder))
    assert ActionId.ROLL.keys == keys


def test_a_key_that_could_not_be_read_back_is_refused():
    (fault,) = faults_in({**KEYMAP, ActionId.ROLL: ("İ",)})
    assert fault.text == "İ cannot be a shortcut, so Roll needs another."


@pytest.mark.parametrize("game", GAMES)
def test_no_hint_names_a_key_that_was_replaced(launch, game, dreadsheet_home):
    keys = {each: (_unused(n),) for n, each in enumerate(ActionId)}
    keep_keys(Preferences(dreadsheet_home), keys)
    gm = launch(load_game(game).sample())
    settle()
    widgets = gm.window.findChildren(QWidget)
    texts = [
        *(text for _, region in gm.regions() for text in (region.name, region.tip)),
        *(each.text() for each in widgets if isinstance(each, QLabel | QAbstractButton)),
        *(each.toolTip() for each in widgets),
        str(RuleViolation("No.")),
    ]
    usual = re.compile(r"\([A-Z]\)|(press|with) [A-Z]\b|(?<!\+)\bF\d\b|comma|full stop|^/$")
    assert any("Alt+" in each for each in texts)
    assert [each for each in texts if usual.search(each)] == []


def _unused(number):
    return f"{('Alt', 'Alt+Shift', 'Ctrl+Alt')[number // 30]}+F{number % 30 + 1}"

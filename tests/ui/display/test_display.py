"""The players' window, worked from the GM's."""

import threading
from contextlib import contextmanager

import pytest
import wakepy
from PySide6.QtGui import QColor, QImage

from tests.support.gm import drop
from ui.context.preferences import Preferences
from ui.paint.picture_cache import picture_cache

WATCH = "Odile Thorne: Last of the Night Watch"


@pytest.fixture
def display(gm):
    gm.workspace.display.window.animated = False
    gm.press("F5")
    return gm.workspace.display.window


def spotlight(display):
    return display.stage.view.announcement


def labels(display):
    return [each.label for each in display.stage.view.combatants]


def test_with_one_screen_it_is_an_ordinary_window(gm, display):
    assert display.isVisible()
    assert not display.isFullScreen()
    assert gm.window.isActiveWindow()
    gm.press("F5")
    assert not display.isVisible()


def test_it_shows_the_stakes_then_settled_dice_and_keeps_them_after_apply(gm, display):
    gm.click(WATCH)
    gm.click("The Tallow Queen")
    gm.click("Stakes")
    gm.type("Wat falls")
    gm.press("Return")
    gm.type("91")
    assert (spotlight(display).headline, spotlight(display).footnote) == (
        "Odile Thorne, roll",
        "Difficulty 18\nWat falls",
    )
    gm.type("2")
    thrown = spotlight(display)
    assert ([face.value for face in thrown.dice], thrown.headline) == ([9, 12], "Success with Fear")
    gm.press("Return")
    assert spotlight(display) == thrown


@pytest.mark.parametrize("setting_out", [(), ("end",), ("remove queen", "hide all")])
@pytest.mark.parametrize("rolling", [False, True])
def test_a_hidden_adversary_changes_no_pixel(gm, display, setting_out, rolling):
    gm.line(*setting_out)
    if rolling:
        gm.click(WATCH)
        gm.throw(11, 6)
    before = display.grab().toImage()
    for line in (
        "add 2 candle thrall hidden",
        "add heron hidden",
        "stress heron 2",
        "mask heron as Candle Thrall",
        "stress heron +1",
        "fate heron dead",
        "undo",
        "remove heron",
    ):
        gm.line(line)
        assert display.grab().toImage() == before, line
    gm.press("F7")
    assert display.grab().toImage() != before


def test_nor_does_one_that_is_being_rolled_against(gm, display):
    gm.line("add heron hidden")
    gm.click(WATCH)
    gm.right_click("Widow Heron")
    gm.choose("Roll a reaction")
    gm.throw(11, 6)
    before = display.grab().toImage()
    assert spotlight(display).footnote == "19 in all"
    gm.line("remove heron")
    assert display.grab().toImage() == before


def test_one_a_group_or_all_are_hidden_and_revealed(gm, display):
    gm.click("Hide Wickhound")
    gm.click("Candle Thrall menu")
    gm.choose("Hide them all")
    assert labels(display) == ["The Tallow Queen"]
    gm.click("Reveal Candle Thrall B")
    assert labels(display) == ["The Tallow Queen", "Candle Thrall 2"]
    gm.press("F7")
    assert len(labels(display)) == 6
    gm.press("F7")
    assert labels(display) == []


def test_a_prepared_encounter_can_start_hidden(gm, display):
    gm.line("end")
    gm.right_click("Go to Trouble at Penny Bridge")
    gm.choose("Start hidden")
    assert gm.now.combatants
    assert labels(display) == []


def test_a_public_name_and_a_keyword_are_revealed_when_the_gm_chooses(gm, display):
    gm.click("Wickhound menu")
    gm.choose("Public name")
    gm.type("Something Low")
    gm.press("Return")
    gm.click("Reveal Smells a Lie")
    assert display.stage.view.combatants[1].details == ("Smells a Lie",)
    assert "“Something Low” · Unharmed" in gm.region("Hide Wickhound").tip
    gm.click("Wickhound menu")
    gm.choose("Reveal the true name")
    assert labels(display)[1] == "Wickhound"


def test_what_is_shared_is_chosen_in_the_window(gm, display):
    gm.menu("Display", "What the players may see")
    gm.click("Show the Fear pool")
    assert display.stage.view.pools == ()


def test_the_curtain_takes_the_view_away_and_the_preview_follows(gm, display):
    preview = gm.workspace.display.preview
    before = preview.grab().toImage()
    gm.press("F6")
    assert display.stage.view is None
    assert preview.grab().toImage() != before
    gm.press("F6")
    assert preview.grab().toImage() == before


def test_the_animation_runs_and_can_be_turned_off(gm, dreadsheet_home):
    display = gm.workspace.display.window
    gm.press("F5")
    started = []
    display.entrance.stateChanged.connect(lambda now, was: started.append(now.name))
    gm.line("odile dc 10 5 6")
    assert started[0] == "Running"
    gm.menu("Motion")
    gm.line("odile dc 10 7 6")
    assert started.count("Running") == 1
    assert not Preferences(dreadsheet_home).flag("display/animated", True)


def test_a_backdrop_is_kept_with_the_campaign(gm, display, launch, tmp_path):
    picture = QImage(64, 36, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    picture.save(str(tmp_path / "cave.png"))
    drop(gm, tmp_path / "cave.png")
    gm.workspace.context.drawer.clear()
    gm.line("backdrop cave")
    (tmp_path / "cave.png").unlink()
    path = gm.workspace.store.file.path
    gm.press("Ctrl+Q")
    window = launch(path).workspace.display.window
    window.grab()
    picture_cache().wait()
    corner = window.grab().toImage().pixelColor(2, 2)
    assert corner.red() > 2 * corner.blue()


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (
            lambda path: QImage(10_001, 10_000, QImage.Format.Format_Mono).save(str(path)),
            "100 megapixels",
        ),
        (lambda path: path.write_bytes(bytes(50_000_001)), "at most 50 MB"),
        (lambda path: path.write_text("words"), "is not a PNG"),
    ],
)
def test_a_picture_is_refused_by_name(gm, tmp_path, write, cause):
    write(tmp_path / "cave.png")
    drop(gm, tmp_path / "cave.png")
    assert "cave.png" in gm.message
    assert cause in gm.message
    assert not gm.log


def test_the_machine_is_kept_awake_only_while_it_shows(gm, qtbot, monkeypatch):
    awake = threading.Event()

    @contextmanager
    def presenting(on_fail):
        awake.set()
        yield
        awake.clear()

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    gm.press("F5")
    qtbot.waitUntil(awake.is_set)
    gm.press("F5")
    qtbot.waitUntil(lambda: not awake.is_set())


def test_if_that_cannot_be_had_it_says_so_quietly(gm, qtbot, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    gm.press("F5")
    qtbot.waitUntil(gm.workspace.display.remark.isVisible)


def test_the_display_and_its_curtain_come_back_as_they_were_left(launch, sample):
    gm = launch(sample)
    path = gm.workspace.store.file.path
    gm.press("F6", "F5")
    gm.window.close()
    gm = launch(path)
    gm.window.show_as_left()
    assert gm.workspace.display.window.isVisible()
    assert gm.workspace.display.window.stage.view is None
    gm.window.close()
    other = launch(sample)
    other.window.show_as_left()
    assert not other.workspace.display.window.isVisible()


def test_the_gm_chooses_who_is_large(gm, display):
    def large():
        return [each.label for each in display.stage.view.combatants if each.major]

    assert large() == ["The Tallow Queen"]
    for name in "The Tallow Queen", "Wickhound":
        gm.right_click(name)
        gm.choose("Large on the TV")
    assert large() == ["Wickhound"]


def test_a_hidden_adversary_can_be_made_small_before_it_is_seen(gm, display):
    gm.line("hide queen")
    gm.right_click("The Tallow Queen")
    gm.choose("Large on the TV")
    gm.line("reveal queen")
    assert [each.major for each in display.stage.view.combatants].count(True) == 0

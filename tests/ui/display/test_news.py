import pytest

from tracker.games import load_game


@pytest.fixture
def display(gm):
    gm.line("odile vs queen 11 6")
    return gm.workspace.display


def told(display):
    return display.window.stage.view.announcement


def a_while_passes(display):
    assert display.news.timer.isActive()
    display.news.timer.stop()
    display.news.timer.timeout.emit()


def test_a_roll_leaves_after_a_while_and_nothing_else_brings_it_back(gm, display):
    assert told(display).dice
    a_while_passes(display)
    assert told(display) is None
    gm.line("fear 2", "add heron hidden", "add queen")  # the roll's target now has a number
    gm.press("F6", "F6")
    assert told(display) is None
    assert not display.news.timer.isActive()


def test_the_same_dice_rolled_again_are_news(gm, display):
    first = told(display)
    a_while_passes(display)
    gm.line("odile vs queen 11 6")
    assert told(display) == first


def test_a_call_to_roll_stays_however_long_it_takes(gm, display):
    gm.click("Bram Tackett")
    gm.click("The Tallow Queen")
    a_while_passes(display)
    assert told(display).headline == "Bram Tackett, roll"


def test_a_roll_that_the_gm_is_still_weighing_stays(gm, display):
    gm.click("Bram Tackett")
    gm.click("The Tallow Queen")
    gm.throw(3, 9)
    a_while_passes(display)
    assert [each.value for each in told(display).dice] == [3, 9]
    assert not display.news.timer.isActive()


def test_an_action_left_in_the_tray_hides_no_news_once_the_rules_refuse_it(launch):
    gm = launch(load_game("ogre-dust").sample())
    gm.line("fight 5 2", "next wick")
    gm.press("T")
    assert told(gm.workspace.display).wanted
    gm.line("wick sling vs brave 1 24 12")
    assert [each.value for each in told(gm.workspace.display).dice] == [
        24,
        12 + 3,
    ]  # with Protection
    gm.line("next cultist")
    assert told(gm.workspace.display) is None

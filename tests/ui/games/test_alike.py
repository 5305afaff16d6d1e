"""What a GM learns at one game's table holds at the others'."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.gm import settle
from tracker.games import load_game

OPENINGS = {
    "ogre-dust": ("M", "N", "Shift+R", "Return", "N"),
    "sentius": ("N", "R", "Return"),
    "crossfire": (),
}


@pytest.fixture(params=OPENINGS)
def gm(launch, request):
    """With someone about to act."""
    gm = launch(load_game(request.param).sample())
    gm.workspace.store.dice = lambda die: die.most
    gm.press(*OPENINGS[request.param])
    return gm


def test_t_r_and_enter_make_an_attack(gm):
    assert "attack" in (advice := gm.region("What to do next").tip) or "target" in advice
    logged = len(gm.log)
    gm.press("T")
    actor, _, rest = gm.region("Chosen action").tip.partition(" · ")
    assert " → " in rest
    assert "%" in gm.region("Chances").tip
    gm.press("Shift+R", "Return")
    assert gm.log[logged].subject.startswith(actor)


def test_n_gives_the_turn_to_someone_else(gm):
    before = gm.workspace.table.in_focus()
    gm.press("N")
    assert gm.workspace.table.in_focus() not in (before, [])


def test_a_card_is_copied_as_text(gm):
    name = gm.now.party[0].name
    gm.click(f"{name} menu")
    gm.choose("Copy as text")
    assert name in QApplication.clipboard().text()


@pytest.fixture
def crowd(launch):
    gm = launch(load_game("crossfire").sample())
    gm.line("add 34 gnawer")
    QTest.mouseMove(gm.window.windowHandle(), QPoint(600, 4))
    return gm


def adversaries(gm):
    return next(view for view, region in gm.regions() if region.name == "Drowned Sexton")


def test_a_target_chosen_by_key_is_scrolled_to(crowd):
    view = adversaries(crowd)
    crowd.press(*["T"] * 17)
    target = crowd.region("Chosen action").tip.partition(" → ")[2]
    assert view.verticalScrollBar().value() > 0
    assert view.viewport().rect().contains(crowd.region(target).rect.center().toPoint())


def test_no_card_moves_under_the_cursor(crowd):
    view = adversaries(crowd)
    QTest.mouseMove(crowd.window.windowHandle(), view.mapTo(crowd.window, QPoint(60, 60)))
    settle()
    crowd.press(*["T"] * 14)
    assert view.verticalScrollBar().value() == 0


def test_overruling_takes_the_objection_away(launch):
    gm = launch(load_game("ogre-dust").sample())
    gm.line("fight 6 1")
    gm.press("N", "T", "Return")
    assert "Move first" in gm.message
    gm.click("Overrule")
    assert gm.message == ""
    assert gm.sees("Roll")

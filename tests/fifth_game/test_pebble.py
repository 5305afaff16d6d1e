"""The worked example can be played. `tests/contract` asks the rest of it."""

import pytest

from tests.fifth_game.game import Pebble
from tests.fifth_game.registration import register
from tests.ui.conftest import launch, themed
from tracker.api.rules_reference import reference_of
from tracker.games import GAMES
from ui.app.games import GAME_WINDOWS

__all__ = ["launch", "themed"]  # the fixtures of the window's tests


def test_a_throw_is_aimed_by_clicks_and_its_die_typed(launch, monkeypatch):
    register(monkeypatch)
    gm = launch(Pebble().sample())
    gm.click("Ada")
    for face, grit_left in (3, 2), (4, 1):
        gm.click("Goose 2")
        gm.throw(face)
        gm.press("Return")
        assert gm.foe("Goose 2").block.left == grit_left
    assert str(gm.log[-1]) == "Hit: Ada at Goose 2\n  Goose 2: Grit 2 → 1"


def test_its_registration_leaves_nothing_behind():
    games = list(GAMES)
    with pytest.MonkeyPatch.context() as patch:
        register(patch)
        assert list(GAMES) == [*games, "pebble"]
    assert (list(GAMES), "pebble" in GAME_WINDOWS) == (games, False)
    assert reference_of("apocrypha")

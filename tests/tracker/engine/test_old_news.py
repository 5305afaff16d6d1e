import pytest

from tests.tracker.engine.test_announcing import played

ROLLS = {
    "ogre-dust": (("fight 6 1", "halla vs brave 1 anyway 30 12"), "next wick"),
    "sentius": (("next", "check mara drive 4 4"), "next"),
    "crossfire": (("brann vs sexton 18",), "move wren"),
}


@pytest.mark.parametrize("key", ROLLS)
def test_a_roll_is_gone_with_the_next_turn(key):
    roll, next_turn = ROLLS[key]
    assert played(key, *roll).announcement.dice
    assert played(key, *roll, next_turn).announcement is None


def test_a_roll_is_gone_with_the_next_scene_or_fight():
    roll = "end", "odile dc 12 11 6"
    assert played("apocrypha", *roll).announcement.dice
    for beginning in "scene The Quay", "start Ambush", "add wickhound":
        assert played("apocrypha", *roll, beginning).announcement is None


def test_a_roll_outlasts_bookkeeping_and_all_that_the_hidden_do():
    roll = "end", "odile dc 12 11 6"
    assert played("apocrypha", *roll, "fear 2", "add wickhound hidden").announcement.dice
    roll = "hide adder", "brann vs sexton 18"
    assert played("crossfire", *roll, "move adder") == played("crossfire", *roll)

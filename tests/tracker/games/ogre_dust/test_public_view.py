import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.engine.public_view import PublicRow


def test_statuses_stand_beside_the_figures_so_that_a_recap_has_something_to_name():
    fight = OgreFight("hurt ada 12M", "status ada bleed 3")
    assert GAME.public_view(fight.now).party[0].rows == (
        PublicRow("", "48M, 30B, 30S, 40R", "Bleed 3"),
    )


@pytest.mark.parametrize(
    ("approaches", "lurker"), [("flee pursue", "ogre"), ("pursue flee", "zombie")]
)
@pytest.mark.parametrize("sums", ["10 20", "20 10"])
def test_a_chase_goes_the_same_way_whoever_lies_hidden(approaches, lurker, sums):
    plain, haunted = OgreFight("add brave"), OgreFight("add brave", f"add {lurker} hidden")
    receipts = [each.do(f"meet {approaches} {sums}") for each in (plain, haunted)]
    assert receipts[0].detail == receipts[1].detail
    assert GAME.public_view(plain.now) == GAME.public_view(haunted.now)


def test_a_chase_by_the_hidden_alone_leaves_the_display_as_it_was():
    fight = OgreFight("add ogre hidden")
    before = GAME.public_view(fight.now)
    assert fight.do("meet flee pursue 10 20").title == "Caught: combat"
    assert GAME.public_view(fight.now) == before

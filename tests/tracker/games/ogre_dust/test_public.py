from tests.support.ogre_dust import GAME, Skirmish
from tracker.core.public import Row


def test_statuses_stand_beside_the_figures_so_that_a_recap_has_something_to_name():
    fight = Skirmish("hurt ada 12M", "status ada bleed 3")
    assert GAME.public_view(fight.now).heroes[0].rows == (Row("", "48M, 30B, 30S, 40R", "Bleed 3"),)

import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.model.grid import square_named


@pytest.fixture
def fight():
    return OgreFight("add 3 brave", "place brave 2 on h3", "leave brave 2 hiding")


def seen(fight):
    return [each.label for each in GAME.public_view(fight.now).combatants]


def test_a_hider_stays_known_to_the_gm_and_out_of_the_players_sight(fight):
    hider = fight["Orc Brave 2"]
    assert fight.now.square_of(hider.id) == square_named("h3")
    assert (fight.now.absence(hider), hider.combatant.fate) == ("hiding", None)
    assert "retreat" not in str(fight.log[-1].receipt).lower()
    assert seen(fight) == ["Orc Brave 1", "Orc Brave 3"]


@pytest.mark.parametrize("line", ["leave brave 2 back", "leave brave a back", "reveal brave 2"])
def test_a_hider_comes_back_where_it_hid(fight, line):
    fight.do(line)
    assert fight["Orc Brave 2"] in fight.now.standing()
    assert fight.now.square(fight["Orc Brave 2"]) == square_named("h3")
    assert seen(fight) == ["Orc Brave 1", "Orc Brave 2", "Orc Brave 3"]


def test_a_fight_is_not_won_while_a_foe_hides(fight):
    fight.do("bone brave 1 0", "bone brave 3 0")
    assert not fight.now.running.won
    fight.do("leave brave 2 fled")
    assert fight.now.running.won
    assert len(seen(fight)) == 2


def test_a_hidden_copy_answers_to_the_number_that_it_had():
    fight = OgreFight("add 2 brave", "hide brave 2", "hurt brave 2 5M")
    assert fight.points("Orc Brave A")[0] == 35


@pytest.mark.parametrize(("corpse_hidden", "shown"), [(False, True), (True, False)])
def test_a_zombie_is_as_plain_to_see_as_the_corpse_it_rises_from(corpse_hidden, shown):
    fight = OgreFight("add cultist", "hide cultist", "add brave", "meat brave 0")
    fight.do(*["hide brave"] * corpse_hidden, "accept")
    assert fight["Zombie"].hidden is not shown
    assert ("Zombie" in seen(fight)) is shown
    assert "Cultist" not in str(GAME.public_view(fight.now))

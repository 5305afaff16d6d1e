import pytest

from tests.support.ogre_dust import OgreFight
from tracker.games.ogre_dust.commands.by_hand import SaveDefinitions

ROUND = "pass bram", "pass brave", "pass ada", "pass bram", "pass brave"


@pytest.fixture
def fight():
    """A belt of thorns two squares deep, from edge to edge, lies just east of Ada."""
    return OgreFight("add brave", "place ada on c3", "paint thorns d1 e12", "fight 6 1")


def bleed(fight):
    return fight["Ada"].creature.grade("Bleed")


def test_walking_through_thorns_and_starting_the_next_turn_in_them(fight):
    receipt = fight.do("move ada to e3")
    assert receipt.remarks == ("Ada gets Bleed 1 from Thorns.",)
    assert (bleed(fight), fight.points("Ada")[0]) == (1, 60)
    fight.do(*ROUND, "next ada")
    assert (bleed(fight), fight.points("Ada")[0]) == (1, 58)


def test_crossing_counts_and_only_once_a_turn(fight):
    fight.do("move ada to f3", "pass bram", "pass brave", "move ada to c3")
    assert bleed(fight) == 1


def test_each_hazard_counts_by_itself(fight):
    fight.do("paint embers e1 e12", "move ada to f3")
    assert [str(each) for each in fight["Ada"].creature.conditions] == ["Bleed 1", "Burning 1"]


@pytest.mark.parametrize(("gap", "grade"), [("d5 e5", 0), ("d12 e12", 1)])
def test_a_move_goes_round_if_it_can(fight, gap, grade):
    fight.do(f"paint open {gap}", "move ada to f3")
    assert bleed(fight) == grade


def test_placing_a_token_is_no_walk(fight):
    fight.do("place ada on d3")
    assert bleed(fight) == 0


def test_a_hazard_painted_for_a_round_wears_off_and_smoke_leaves_one_alone(fight):
    fight.do("paint embers 1 h1", "paint obscuring 1 d1", "pass ada", *ROUND, "next ada")
    assert fight.now.map.hazards_on([(7, 0), (3, 0)]) == ["Thorns"]


def test_painting_the_same_squares_again_is_no_step_and_shrinking_the_map_cuts_them(fight):
    steps = len(fight.past)
    fight.do("paint thorns d1 e2")
    assert len(fight.past) == steps
    fight.do("map 4 3")
    assert fight.now.map.hazard_squares == {(3, 0), (3, 1), (3, 2)}


def test_an_edit_that_leaves_a_hazard_harmless_says_so(fight):
    edited = fight.now.definitions.but(hazards=[{"name": "Briars", "status": "Blead"}])
    assert fight.run(SaveDefinitions(edited, "hazards")).remarks == (
        "Briars gives Blead, which is not a status, and so only a mark.",
        "Thorns is still painted on the map, but no longer gives anything.",
    )

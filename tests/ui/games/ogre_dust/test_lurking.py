"""Foes under fog, in a room that the party has yet to find."""

import pytest

from tests.support.maps import crypt
from tests.support.ogre_dust import GAME, OgreFight, named
from tracker.commands.importing import Import
from tracker.commands.kept_maps import AddMap
from tracker.engine.map_places import IN_PLAY

WITCH = """Witch
Side: party
30M, 30B, 30S, 30R
Curse: as an action; give Dread 2 to enemies in sight
"""


@pytest.fixture
def crypt_fight():
    """The party and a brave are in the west room, and a cultist is under fog in the east one."""
    fight = OgreFight("add brave", "add cultist")
    fight.run(Import(GAME.read(WITCH, "witch")))
    fight.run(AddMap(crypt().but(picture=None), IN_PLAY))
    fight.do("place ada on b2", "place bram on b3", "place witch on b4", "place brave on e5")
    fight.do("place cultist on f2", "uncover c3")
    return fight


def acting(gm):
    return gm.now.who(gm.now.order.acting).label


def test_a_phase_does_not_wait_for_them(launch, crypt_fight):
    crypt_fight.do("fight 6 1")
    gm = launch(crypt_fight.now)
    gm.press(*"NNNN")
    assert acting(gm) == "Orc Brave"
    gm.press("N")
    assert gm.now.order.caption == "Round 1, phase 2"


def test_one_that_is_picked_last_acts_in_the_same_phase(launch, crypt_fight):
    crypt_fight.do("fight 6 1", "pass ada", "pass bram", "pass witch", "pass brave")
    gm = launch(crypt_fight.now)
    gm.click("Turn of Orc Cultist")
    assert (acting(gm), gm.now.order.caption) == ("Orc Cultist", "Round 1, phase 1")


@pytest.mark.parametrize("line", ["uncover g3", "status cultist bleed 2"])
def test_one_that_is_found_or_has_a_status_is_waited_for(launch, crypt_fight, line):
    crypt_fight.do("fight 6 1", "pass ada", "pass bram", "pass witch", "pass brave", line)
    gm = launch(crypt_fight.now)
    gm.press("N")
    assert acting(gm) == "Orc Cultist"


def test_an_ambush_that_wins_the_d6_opens_from_under_the_fog(launch, crypt_fight):
    crypt_fight.do("remove brave", "fight 1 6")
    gm = launch(crypt_fight.now)
    gm.press("N")
    assert acting(gm) == "Orc Cultist"


def test_the_next_target_is_one_in_sight_though_they_are_nearer(launch, crypt_fight):
    crypt_fight.do("place ada on e2", "fight 6 1", "next ada")
    gm = launch(crypt_fight.now)
    gm.press("T")
    assert gm.workspace.table.targets() == [named(gm.now, "Orc Brave").id]


def test_they_do_not_crowd_a_foe_in_sight_out_of_the_turn_strip(launch, crypt_fight):
    crypt_fight.do("cover all", "add 20 zombie", "uncover c3", "add gorgon", "fight 6 1")
    gm = launch(crypt_fight.now)
    assert gm.sees("More turns")
    assert gm.sees("Turn of Gorgon")


def test_a_power_on_enemies_in_sight_spares_them(crypt_fight):
    crypt_fight.do("use witch curse")
    foes = "Orc Brave", "Orc Cultist"
    assert [crypt_fight[each].creature.grade("Dread") for each in foes] == [2, 0]


def test_they_stay_when_the_foes_of_a_meeting_flee(crypt_fight):
    crypt_fight.do("meet talk flee")
    assert [each.standing for each in crypt_fight.now.combatants] == [False, True]

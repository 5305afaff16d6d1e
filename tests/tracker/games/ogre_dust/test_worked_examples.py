from fractions import Fraction
from itertools import product

import pytest

from tests.support.ogre_dust import OgreFight
from tracker.dice.rolling import Die
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.rules.dice_pools import DicePool, Match

MEAT, BONE, SPIRIT, RESOLVE = Attribute


@pytest.fixture
def fight():
    return OgreFight("map off", "add brave", "add cultist")


def test_a_pool_goes_by_the_maximum(fight):
    fight.do("bone bram 10")
    assert str(Contest(fight["Bram"].id, BONE, 1).match(fight.now).ours) == "5d6"


def test_an_orc_blade_against_a_cultist(fight):
    strike = Strike(fight["Orc Brave"].id, "Orc Blade", fight["Orc Cultist"].id)
    assert str(strike.match(fight.now)) == "7d6 against 3d6+3"


def test_the_blade_gains_a_point_for_each_grade_of_bleed(fight):
    receipt = fight.do("status bram bleed 5", "brave blade vs bram 30 10 9 1")
    assert (receipt.title, fight.points("Bram")) == ("Hit for 15M", (25, 50, 30, 40))


def test_meat_spills_into_bone():
    hero = Hero(name="A").at(MEAT, 5).hurt(MEAT, 12)
    assert (hero.left(MEAT), hero.left(BONE), hero.dying) == (0, 23, True)


@pytest.mark.parametrize(("frail", "left"), [(True, (20, 18)), (False, (8, 30))])
def test_the_broken_take_it_on_the_bone(fight, frail, left):
    fight.rule(frail_when_broken=frail)
    fight.do("meat ada 20", "resolve ada -45", "hurt ada 12M")
    assert fight.points("Ada") == (*left, 30, -5)


@pytest.mark.parametrize(("spirit_roll", "left"), [(6, (0, 34)), (7, (4, 40))])
def test_the_spirit_test_after_a_wound(fight, spirit_roll, left):
    fight.do("spirit ada 4")
    steps = len(fight.past)
    fight.do(f"cultist thump vs ada 20 10 {spirit_roll} 7")
    assert fight.points("Ada") == (52, 30, *left)
    assert len(fight.past) == steps + 1


def test_bleed_stacks_and_runs_out(fight):
    fight.do(*["brave shot vs ada 30 10 9 1"] * 2, "fight 6 1")
    assert (fight.points("Ada")[0], fight["Ada"].creature.grade("Bleed")) == (36, 6)
    meat = []
    for _ in range(7):
        fight.do(*["pass ada", "pass bram", "pass brave", "pass cultist"] * 2)
        meat.append(fight.points("Ada")[0])
    assert meat == [30, 25, 21, 18, 16, 15, 15]


@pytest.mark.parametrize("rests", [["rest 15 days"], ["rest"] * 15, ["rest 1 week", "rest 8"]])
def test_fifteen_days(fight, rests):
    fight.do("bone ada 10", "meat ada 0", "spirit ada 3", "resolve ada -41", *rests)
    assert fight.points("Ada") == (60, 12, 30, 1)


@pytest.mark.parametrize(("ours", "theirs", "flat"), [(1, 1, 0), (3, 2, 3), (2, 3, -4), (1, 2, 20)])
def test_the_chance_agrees_with_counting_every_throw(ours, theirs, flat):
    throws = list(product(range(1, 7), repeat=ours + theirs))
    wins = sum(sum(each[:ours]) > sum(each[ours:]) + flat for each in throws)
    match = Match(DicePool(Die(6, count=ours)), DicePool(Die(6, count=theirs), flat))
    assert match.chance == Fraction(wins, len(throws))

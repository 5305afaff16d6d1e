"""The worked examples of the rules, die for die, and the table of probabilities."""

import math
from fractions import Fraction

import pytest

from tracker.games.sentius.model.training import Rank
from tracker.games.sentius.rules.checks import Check


@pytest.mark.parametrize(
    ("ending", "total", "degree"),
    [
        ("4 4", 12, "Success"),
        ("8 4", 16, "Critical success"),
        ("1 3", 8, "Critical failure"),
        ("stiff 5 4", 11, "Failure"),
        ("down 6 4", 12, "Success"),
    ],
)
def test_a_professional_check(table, ending, total, degree):
    receipt = table.do(f"check mara drive {ending}")
    assert (receipt.title, table.now.last_action.total) == (degree, total)


def test_a_four_way_tie_for_initiative(table):
    table.do("next 5 9 7 5")
    assert {slot.initiative for slot in table.now.running.order} == {9}
    assert table.order == ["Mara Okonne", "Glass Hound", "Scrap Raider", "Tobb Ironroot"]


def test_two_shots_that_only_dent(table):
    table.do("next 1 1 10 1")
    assert table.do("raider slug vs mara 5 3").title == "Miss"
    assert table.do("raider slug vs mara 5 4 2").title == "Hit"
    assert table.state("Mara", "Armor", "Health") == ("2/d6", "d6")
    assert table.state("Raider", "Slug pistol shots") == "15"
    assert table.now.running.acting.actions == 0


def test_a_long_shot_in_fog(table):
    table.do("scene light fog")
    assert table.read("mara laser vs raider at 12").check(table.now).notation == "d4 + d6 +3"
    assert "= 9" in table.do("mara laser vs raider at 12 3 3 1 2 2").detail
    assert table.state("Raider", "Armor", "Health", "Wound penalty") == ("0/d2", "d4", "0")


def test_ion_damage_and_its_repair(table):
    assert "net -1" in str(table.do("raider ion vs tobb 3 3 5"))
    assert table.state("Tobb", "Armor") == "3/d6"
    table.do("end", "repair tobb 4 4")
    assert table.state("Tobb", "Armor") == "4/d6"


def test_plasma_burns_on(table):
    table.do("tobb plasma vs raider 4 3 3 6 5")
    assert table.state("Raider", "Armor", "Health", "Conditions") == ("2/d6", "d6", "Burning 3")
    table.do("next 1 1 10 1 1")
    assert table.state("Raider", "Armor", "Health", "Conditions") == ("1/d4", "d6", "Burning 2")


def test_disintegration(table):
    table.do("mara particle vs hound 3 3 1 5 4")
    assert table.state("Hound", "Health", "Conditions") == ("0", "Disintegrated")
    table.do("undo", "mara particle vs hound 3 3 1 6 4")
    assert table.state("Hound", "Health", "Wound penalty") == ("d1", "2")


def test_bolster_and_morale(table):
    table.do("next 1 1 10 1")
    table.finish_round()
    assert table.do("next 1 1 10 1").title == "Round 2"
    table.do("bolster raider 5 3")
    assert table.state("Hound", "Conditions") == "Bolstered"
    table.finish_round()
    table.do("next 2 2")
    assert [table.state(each, "Conditions") for each in ("Raider", "Hound")] == ["Fleeing", "none"]
    table.do("next 1 1 10 1", "next")
    assert table.who("Raider").combatant.fate == "retreated"
    assert "Scrap Raider" not in table.order
    table.finish_round()
    table.do("next 2")
    assert table.state("Hound", "Conditions") == "Fleeing"


def test_a_crash(table):
    table.do("board mara runner driving", "board tobb runner", "speed runner cruising")
    table.do("hit runner 4  4 7  2 3  3 2 1 4 2  5 4 2")
    assert table.state("Runner", "Armor") == "1/d4"
    assert not table.now.running.rides[0].moving
    assert table.state("Mara", "Health", "Wound penalty") == ("d2", "1")
    assert table.state("Tobb", "Cybernetic", "Health") == ("d2", "d8")


def test_a_fall_and_a_treatment(table):
    assert table.do("fall hound 6 2 1 2").title == "Harm 3"
    assert table.who("Hound").creature.dead
    assert "= 13" in table.do("set tobb health d4", "treat mara on tobb 7 3").detail
    assert table.state("Tobb", "Health") == "d6"


def percentages(rank, critical_at):
    odds = Check(0, "Any", rank, 6, critical_at).odds().values()
    return [math.floor(chance * 1000 + Fraction(1, 2)) / 10 for chance in odds]


@pytest.mark.parametrize(
    ("rank", "expected"),
    [
        (Rank.UNTRAINED, [37.5, 25.0, 29.2, 8.3]),
        (Rank.APPRENTICE, [25.0, 30.0, 35.0, 10.0]),
        (Rank.PROFESSIONAL, [12.5, 31.3, 43.8, 12.5]),
        (Rank.EXPERT, [2.8, 25.0, 55.6, 16.7]),
        (Rank.MASTER, [0, 12.5, 62.5, 25.0]),
        (Rank.LEGENDARY, [0, 0, 58.3, 41.7]),
    ],
)
def test_the_table_of_probabilities(rank, expected):
    assert percentages(rank, 16) == expected


def test_the_authors_figures_for_a_master_need_criticals_from_17():
    assert percentages(Rank.MASTER, 17) == [0, 12.5, 75, 12.5]


@pytest.mark.parametrize("grit", [4, 6, 8, 10])
def test_a_master_fails_on_three_pairs_of_faces(grit):
    assert sum(total < 12 for total in Check(0, "Any", Rank.MASTER, grit, 16).totals()) == 3

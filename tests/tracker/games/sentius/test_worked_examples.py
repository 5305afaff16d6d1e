"""The worked examples of the rules, die for die, and the table of probabilities."""

import math
from fractions import Fraction

import pytest

from tracker.errors import RuleError
from tracker.games.sentius.model.creature import UsageDie
from tracker.games.sentius.model.die_sizes import Size, chance_to_fail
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


def test_the_mean_health_checks_from_full_to_death():
    def mean(size):
        return 1 / chance_to_fail(size, 1) + mean(size.moved(-1)) if size else 0

    assert [mean(Size(sides)) for sides in (4, 6, 8, 10, 12)] == [4, 7, 11, 16, 22]


@pytest.mark.parametrize(("grit", "chance"), [(4, "1/2"), (6, "1/3"), (8, "1/4")])
def test_how_often_morale_fails(table, grit, chance):
    table.do("remove raider", "remove hound")
    table.bring(f"## Conscript\nKind: enemy\nAbilities: Agility 2\nGrit: d{grit}")
    table.do("add conscript")
    broken = 0
    for face in range(1, grit + 1):
        broken += table.do(f"morale {face}").title == "Morale breaks"
        table.do("undo")
    assert Fraction(broken, grit) == Fraction(chance)


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Mara", (10, 11, "d8+4", 7, 8, 6, 0, 6, "3/d8")),
        ("Tobb", (8, 8, "d12+0", 4, 4, 8, 4, 6, "4/d6")),
        ("Raider", (8, 9, "d10+2", 5, 6, 6, 0, 6, "2/d6")),
        ("Hound", (10, 11, "d8+4", 7, 8, 4, 0, 4, "0/0")),
        ("Ilse", (9, 10, "d10+2", 5, 6, 6, 0, 6, "2/d6")),
        ("Oren", (10, 10, "d10+2", 4, 4, 6, 0, 6, "2/d6")),
    ],
)
def test_the_formulas_give_the_samples_their_figures(casters, name, figures):
    being = casters.who(name).creature
    assert figures == (
        *(being.defense_against(False), being.defense_against(True), being.initiative.notation),
        *(being.pace, being.pace_die, being.most(UsageDie.HEALTH), being.most(UsageDie.CYBERNETIC)),
        *(casters.now.house_rules.grit(being), being.armor),
    )


@pytest.mark.parametrize(("faces", "total", "health"), [("4 4", 12, "d6"), ("4 3", 11, "d2")])
def test_knit_costs_faith_whether_or_not_it_heals(casters, faces, total, health):
    casters.do("set tobb health d2", "set tobb penalty 1")
    casters.begin_round("oren")
    assert casters.do("channel oren knit").faces == ()
    assert f"= {total}" in casters.do(f"channel oren knit on tobb {faces} 2").detail
    assert casters.state("Tobb", "Health", "Wound penalty") == (health, "1")
    assert casters.state("Oren", "Faith") == "d6"
    assert casters.now.running.acting.actions == 0


def test_scorch_across_two_rounds(casters):
    casters.begin_round("ilse")
    casters.do("channel ilse scorch", "channel ilse scorch")
    casters.finish_round()
    casters.begin_round("ilse")
    receipt = casters.do("channel ilse scorch on raider  3 3  7 5  2 5  1  2 3")
    assert "= 12" in receipt.detail
    assert "Resistance: Magic 7+5-1 = 11: failure" in str(receipt)
    assert "checks Psychic d6: 2 fails" in str(receipt)
    assert "checks Psychic d4: 3 holds" in str(receipt)
    assert casters.state("Raider", "Armor", "Health", "Conditions") == ("1/d4", "d4", "Burning 3")
    assert casters.state("Ilse", "Psychic", "Scorch channeled") == ("d4", "0")
    assert casters.now.running.acting.actions == 1


@pytest.mark.parametrize(("discipline", "progress"), [("3 4", "0"), ("4 4", "2")])
def test_a_hit_may_break_channeling(casters, discipline, progress):
    casters.begin_round("ilse", "raider")
    casters.do("channel ilse scorch", "channel ilse scorch", "next")
    assert "net 1" in str(casters.do(f"raider slug vs ilse  4 4  3 4  5  {discipline}"))
    assert casters.state("Ilse", "Armor", "Health", "Psychic") == ("2/d6", "d6", "d6")
    assert casters.state("Ilse", "Scorch channeled") == progress


def test_veil_blinds_for_two_turns(casters):
    casters.do("scene light fog")
    casters.begin_round("ilse", "hound")
    casters.do("channel ilse veil")
    assert "= 12" in casters.do("channel ilse veil on hound at 5  5 4  7 4  6").detail
    assert (casters.state("Hound", "Conditions"), casters.state("Ilse", "Psychic")) == (
        "Blind 2",
        "d6",
    )
    casters.finish_round()
    casters.begin_round("hound")
    assert casters.state("Hound", "Conditions") == "Blind 1"
    casters.do("next")
    assert casters.state("Hound", "Conditions") == "none"


def test_veil_resisted_still_checks_the_pool(casters):
    casters.do("scene light fog")
    casters.begin_round("ilse")
    receipt = casters.do("channel ilse veil", "channel ilse veil on hound at 5  5 4  8 4  6")
    assert (receipt.title, casters.state("Hound", "Conditions")) == ("Resisted", "none")
    assert "checks Psychic d6: 6 holds" in str(receipt)


def test_a_botched_omen_empties_the_pool(casters):
    casters.do("set oren faith d2")
    casters.begin_round("oren")
    assert casters.do("channel oren omen 2 3").title == "Critical failure"
    assert casters.state("Oren", "Faith") == "0"
    with pytest.raises(RuleError, match="Faith pool is empty"):
        casters.do("channel oren omen")
    assert casters.now.running.acting.actions == 1
    casters.do("end", "rest 8 hours")
    assert casters.state("Oren", "Faith") == "d8"

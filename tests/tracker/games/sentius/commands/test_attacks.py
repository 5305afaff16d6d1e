from fractions import Fraction

import pytest
from msgspec.structs import replace

from tracker.dice.rolling import NeedsDice
from tracker.engine.command import apply
from tracker.errors import RuleError


@pytest.mark.parametrize(
    ("setup", "attack", "notation"),
    [
        ([], "mara laser vs raider at 24", "d6 + d6 +6"),
        ([], "mara laser vs raider at 25", "d6 + d6 +5"),
        ([], "mara laser vs raider at 96 stiff mod +1", "d6 + d6 +2"),
        (["aim mara"], "mara vs raider", "d8 + d6 +8"),
        (["aim mara"], "mara vs raider up", "d8 + d6 +8"),
        (["aim mara", "mark mara prone", "mark mara blind"], "mara vs raider", "d6 + d6 +6"),
        (["mark mara frightened", "set mara penalty 1"], "mara vs raider", "d6 + d6 +3"),
        (["mark raider invisible"], "mara vs raider", "d4 + d6 +4"),
        (["scene starlight"], "mara vs raider at 5", "d6 + d6 +6"),
        (["scene starlight"], "mara vs raider at 6", "d4 + d6 +4"),
        (["scene starlight", "mark raider lit"], "mara vs raider at 6", "d6 + d6 +6"),
        (["scene moderate fog", "mark raider lit"], "mara vs raider at 6", "d4 + d6 +2"),
        (["scene heavy fog"], "mara vs raider", "d4 + d6 +4"),
        (["scene heavy fog"], "tobb great vs raider", "d6 + d6 +6"),
        (["scene darkness"], "tobb great vs raider", "d4 + d6 +4"),
        (["scene light rain and rough sea"], "tobb great vs raider", "d6 + d6 +3"),
        (["scene underwater"], "mara vs raider at 13", "d4 + d6 +3"),
        (["scene underwater"], "hound vs mara", "d6 + d4 +2"),
        (["scene underwater", "add lurker"], "lurker vs mara", "d6 + d4 +6"),
        (["scene underwater", "give tobb knife"], "tobb knife vs raider", "d6 + d6 +6"),
        (["board mara runner", "speed runner slow"], "mara vs raider", "d4 + d6 +4"),
        (["add hauler", "board mara iron", "speed iron slow"], "mara vs raider", "d6 + d6 +6"),
    ],
)
def test_circumstances_shape_the_roll(table, setup, attack, notation):
    for line in setup:
        table.do(line)
    assert table.read(attack).check(table.now).notation == notation


def endings(campaign, command, chance=Fraction(1)):
    """Every way that the dice can fall, with its chance."""
    done = apply(campaign, command)
    if not isinstance(done, NeedsDice):
        yield done, chance
        return
    die = done.dice[0]
    # One face stands for all that pass a usage check, and one for all that fail it.
    weights = (
        {1: 2, 3: die.sides - 2} if command.faces[1:] else dict.fromkeys(range(1, die.sides + 1), 1)
    )
    for face, weight in weights.items():
        longer = replace(command, faces=(*command.faces, face))
        yield from endings(campaign, longer, chance * weight / die.sides)


@pytest.mark.parametrize("weapon", ["laser rifle", "missile", "ion"])
def test_the_chances_agree_with_playing_out_every_roll(table, weapon):
    table.rule(crit_bonus_wounds=1, crit_at=13)
    table.do("give mara missile", "give mara ion")
    attack, raider = table.read(f"mara {weapon} vs raider stiff"), table.who("Raider")
    hit = wounded = 0
    for done, chance in endings(table.now, attack):
        hit += chance * (done.receipt.title == "Hit")
        wounded += chance * (done.campaign.who(raider.id).creature.wear.health is not None)
    assert attack.chances(table.now) == {"to hit 9": hit, "to wound": wounded}
    assert 0 < wounded < hit < 1


def test_a_blast_is_one_roll_held_against_friend_and_foe(table):
    receipt = table.do("give tobb grenade", "tobb grenade vs raider and mara and hound 5 5 1 6 1")
    assert receipt.title == "Hits 1 of 3"
    assert table.state("Raider", "Armor", "Health") == ("1/d4", "d4")


def test_a_deadly_hit_is_at_most_three_health_checks(table):
    table.do("hit mara 9 deadly 8 8 1 1")
    assert table.state("Mara", "Health", "Wound penalty") == ("d1", "2")


def test_heavy_armor_stops_all_but_heavy_weapons(table):
    assert "net 0" in str(table.do("add sentinel", "hit sentinel 9 5"))
    assert "net 4" in str(table.do("hit sentinel 9 heavy 5 5 5"))


def test_armor_without_a_die_has_no_rating(table):
    table.do("set tobb armor d1", "hit tobb 1")
    assert table.state("Tobb", "Armor") == "0/0"


def test_an_empty_weapon_must_be_reloaded(table):
    table.do("set mara shots laser 0")
    with pytest.raises(RuleError, match="empty"):
        table.do("mara laser vs hound 1 1")
    table.do("reload mara", "mara laser vs hound 1 1")
    assert table.state("Mara", "Laser rifle shots") == "19"


@pytest.mark.parametrize(
    ("setup", "line", "refusal"),
    [
        ([], "mara vs hound at 97 1 1", "reaches 96 Units"),
        (["scene underwater"], "tobb plasma vs hound 1 1", "underwater"),
        (["add hauler", "board hound iron"], "mara vs hound 1 1", "sheltered"),
    ],
)
def test_the_gm_can_overrule_a_barred_attack(table, setup, line, refusal):
    for each in setup:
        table.do(each)
    with pytest.raises(RuleError, match=refusal):
        table.do(line)
    assert table.do(f"{line} anyway").title == "Miss"


@pytest.mark.parametrize(
    ("rules", "line", "counter", "expected"),
    [
        ({"short_ladder": True}, "harm hound 1 1", "Health", "0"),
        ({"dying_rounds": 2}, "harm hound 3 1", "Conditions", "Dying 2"),
        ({"health_checks": "one for each wound"}, "hit hound 2 1", "Health", "d1"),
        ({"dying_rounds": 2}, "hit hound 3 deadly disintegration 1", "Conditions", "Disintegrated"),
    ],
)
def test_house_rules_change_what_damage_does(table, rules, line, counter, expected):
    table.rule(**rules)
    table.do(line)
    assert table.state("Hound", counter) == expected


def test_the_revised_edition(table):
    table.rule(edition="revised", track_ammo=False)
    assert table.read("mara vs hound easy").check(table.now).notation == "d6 + d8 +5"
    assert table.read("hound vs mara").check(table.now).grit == 6
    table.do("mara vs hound 1 1")
    assert table.state("Mara", "Laser rifle shots") == "20"


def test_one_who_has_fled_is_no_target(table):
    table.do("mark hound fleeing", "round 1 1 1 8", "next")
    with pytest.raises(RuleError, match="Glass Hound is out of the fight"):
        table.do("mara vs hound 1 1")


def test_a_blast_asks_no_dice_for_one_whom_its_crash_has_killed(table):
    table.do("give tobb grenade", "board scrap runner", "speed runner cruising")
    table.do("set scrap health d1")
    assert table.do("tobb grenade vs runner and scrap 9 3  8 8  1 1").title == "Hits 1 of 2"


@pytest.mark.parametrize("targets", ["raider and hound", "hound and raider"])
def test_a_blast_is_downgraded_only_if_none_of_its_targets_is_seen(table, targets):
    table.do("give tobb grenade", "mark raider invisible")
    assert table.read(f"tobb grenade vs {targets}").check(table.now).notation == "d12 + d6 +0"
    table.do("mark hound invisible")
    assert table.read(f"tobb grenade vs {targets}").check(table.now).notation == "d10 + d6 -2"


def test_the_chances_of_a_blast_are_of_all_its_targets(table):
    table.do("give tobb grenade")
    assert table.read("tobb grenade vs hound and raider").chances(table.now) == {
        "to hit any": Fraction(45, 72),
        "to hit all": Fraction(33, 72),
    }


def test_only_a_critical_hit_is_a_triumph_so_the_tone_tells_nothing_of_the_harm(table):
    assert table.do("mara vs hound 6 6 4").tone == "triumph"
    assert table.do("set hound health d1", "mara vs hound 3 3").tone == "hope"


def test_an_ion_hit_shows_the_rating_that_was_used(table):
    text = str(table.do("raider ion vs tobb 3 3 5"))
    assert "takes 2 against armor 3/d6 (Ion took 1 of its 4): net -1" in text

import pytest

from tests.support.crossfire import (
    ADA,
    MAIL,
    ORC,
    REAPER,
    SCORPION,
    SKELETON,
    SLIME,
    SWORD,
    Table,
    monster,
    spell,
)
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.stats import Stat


def after(line, *cast, **house_rules):
    table = Table(*cast, **house_rules)
    table.say(line)
    return table


def experience(character):
    return character.exp, *(each.exp for each in character.skills)


def sword(character):
    return character.wc_of(SWORD), character.dam_of(SWORD)


def test_1_to_hit():
    assert after("ada vs orc 5", ADA, ORC)["orc"].hp == 20
    assert after("ada vs orc 6 7", ADA, ORC)["orc"].hp == 13
    blind = after("afflict ada blind", ADA, ORC)
    assert blind.say("ada vs orc 15").title == "Miss"
    assert blind.say("ada vs orc 16 1").title == "Hit for 1"
    hopeless = Table(ADA.but(attacks=[SWORD.but(wc=21)]), ORC.but(ac=-5))
    assert hopeless.say("ada vs orc 19").title == "Miss"
    assert hopeless.say("ada vs orc 20 1").title == "Hit for 1"


def test_2_a_strike_takes_the_largest():
    table = Table(ADA, SKELETON)
    assert "physical 6 at 0%, fire 12 at -100% (counts)" in table.say("ada vs skel 7 6").detail
    assert "physical 3 at 30%, cold 5 at 0% (counts)" in table.say("skel vs ada 13 5").detail
    assert (table["skeleton"].hp, table["Ada"].hp) == (33, 25)


@pytest.mark.parametrize(("d100", "hp"), [(70, 29), (71, 30)])
def test_3_armour_and_a_fraction(d100, hp):
    assert after(f"orc vs ada 15 {d100}", ADA, ORC)["Ada"].hp == hp


@pytest.mark.parametrize(
    ("target", "d20", "house_rules", "hp"),
    [
        (SKELETON, 15, {}, 37),
        (SKELETON, 16, {}, 45),
        (SCORPION, 2, {}, 30),
        (SKELETON, 15, {"server_types": True}, 29),
        (SKELETON, 16, {"save_for_half": True}, 41),
    ],
)
def test_4_a_spell_takes_the_smallest(target, d20, house_rules, hp):
    table = after(f"ada fireball on {target.name} {d20}", ADA, target, **house_rules)
    assert table[target.name].hp == hp


def test_5_poison():
    table = after("scorpion vs ada 10 6 2 17", ADA, SCORPION)
    ada = table["Ada"]
    assert (ada.hp, table.conditions("Ada"), sword(ada)) == (26, ["Poisoned 6"], (15, 9))
    assert [ada.stat(Stat(each)) for each in ("Str", "Con", "Dex", "Int")] == [12, 10, 10, 12]
    ends = [table.say("round") and table["Ada"].hp for _ in range(8)]
    assert ends == [26, 24, 22, 20, 18, 16, 14, 14]
    assert table["Ada"] == ADA.but(id=ada.id, hp_left=14)


def test_6_paralysis_and_slow():
    spells = [spell(25, "magic paralyze", "Hold"), spell(5, "magic slow", "Mire")]
    table = Table(ADA, ORC, monster("witch", level=5, attacks=spells))
    table.say("witch hold on orc 3 1 10", "witch mire on ada 4 1 4 1")
    assert (table["orc"].hp, table.conditions("orc")) == (20, ["Paralysed 10"])
    assert (table["Ada"].pace, table.conditions("Ada")) == (100, ["Slowed 5"])


def test_7_drain_and_acid():
    table = after("reaper vs ada 5 9", ADA, REAPER)
    assert (table["Ada"].hp, experience(table["Ada"])) == (29, (4900, 2940, 1960))
    assert table["reaper"].worth == 850
    ada = after("slime vs ada 7 10 12 11", ADA, SLIME)["Ada"]
    assert (ada.hp, str(ada.inventory[0]), ada.present_ac) == (20, "Mail -1", 5)


def test_8_the_killing_blow():
    club = Item(name="Club")
    table = after("ada vs orc 12 7", ADA, ORC.but(listed_hp=7, inventory=[club]))
    assert (table["orc"].hp, table["orc"].defeated) == (0, False)
    table.say("ada vs orc 12 1")
    assert (table["orc"].hp, table["orc"].defeated) == (-1, True)
    assert (experience(table["Ada"]), table.now.floor) == ((5005, 3005, 2000), (club,))


@pytest.fixture
def bereaved():
    potions = [Item(name="potion of life")] * 2
    return after("skeleton vs ada 13 3 1", ADA.but(hp_left=2, inventory=[MAIL, *potions]), SKELETON)


def test_9_death_and_a_potion(bereaved):
    ada = bereaved["Ada"]
    assert [each.name for each in bereaved.now.floor] == ["Gravestone of Ada, killed by skeleton"]
    assert (experience(ada), ada.level, ada.level_with(ada.attacks[1])) == (
        (4000, 2400, 1600),
        3,
        1,
    )
    assert (ada.stat(Stat.STRENGTH), sword(ada), ada.hp, ada.out) == (15, (15, 10), 30, True)
    for left in 2, 1:
        bereaved.say("potion ada")
        assert (bereaved["Ada"].stat(Stat.STRENGTH), len(bereaved["Ada"].inventory)) == (16, left)
    assert bereaved["Ada"].exp == 4000


@pytest.mark.parametrize(("d20", "strength"), [(1, 16), (2, 15)])
def test_9_the_altar_instead(bereaved, d20, strength):
    bereaved.say(f"altar ada mostrai {d20}")
    assert bereaved["Ada"].stat(Stat.STRENGTH) == strength


def test_10_turn_order():
    table = Table(ADA, ORC, monster("zombie", speed=0.1), monster("spider", speed=0.4))
    rounds = []
    for _ in range(5):
        rounds.append(" ".join(table.order))
        table.say("round")
    full = "spider Ada orc zombie spider"
    assert rounds == [full, "spider Ada orc spider", full, "spider Ada spider", full]

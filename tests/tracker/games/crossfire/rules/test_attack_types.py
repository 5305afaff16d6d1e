import pytest

from tests.support.crossfire import (
    ADA,
    MAIL,
    ORC,
    REAPER,
    SLIME,
    SWORD,
    Table,
    monster,
    resisting,
    spell,
)
from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.stats import Stat

GHOUL = monster("ghoul", undead=True)


def cast(types, dice, target=ORC, dam=8, level=5, times=1, **more):
    """The target fails its save, and `dice` follow."""
    witch = monster("witch", level, hp=50, listed_hp=10, attacks=[spell(dam, types, **more)])
    table = Table(target, witch)
    table.say(*[f"witch vs {target.name} 1 {dice}"] * times)
    return table


@pytest.mark.parametrize(
    "kind",
    ["physical", "magic", "electricity", "cold", "weaponmagic", "ghosthit", "godpower", "disease"],
)
def test_plain_types_meet_their_own_resistance(kind):
    assert cast(kind, "", ORC.but(resistances=resisting(**{kind: 50})))["orc"].hp == 16


@pytest.mark.parametrize(
    ("types", "dice", "times", "conditions"),
    [
        ("confusion", "2 17", 2, ["Confused 13"]),
        ("confusion", "3", 1, []),
        ("confusion", "1 18", 1, []),
        ("fear", "1 1", 1, ["Afraid 10"]),
        ("blind", "1 1", 1, ["Blind 8"]),
        ("blind", "1 1", 2, ["Blind 10"]),
        ("poison", "1 1", 2, ["Poisoned 9"]),
        ("slow", "2", 1, []),
        ("slow", "1 1 3", 2, ["Slowed 6"]),
        ("paralyze", "1 1", 1, ["Paralysed 5"]),
        ("paralyze", "1 1", 3, ["Paralysed 10"]),
        ("counterspell", "", 1, []),
        ("chaos", "22 1 1", 1, ["Afraid 10"]),
    ],
)
def test_types_that_afflict_do_not_wound(types, dice, times, conditions):
    table = cast(f"magic {types}", dice, times=times)
    assert (table["orc"].hp, table.conditions("orc")) == (20, conditions)


@pytest.mark.parametrize(
    "target", [ORC.but(speed=0), ORC.but(undead=True), ORC.but(resistances=resisting(blind=100))]
)
def test_the_immune_draw_no_effect_check(target):
    assert not cast("blind", "", target).conditions("orc")


def test_a_vulnerability_to_an_effect_rounds_toward_zero():
    frail = ORC.but(resistances=resisting(fear=-19))
    assert cast("fear", "1 18", frail).conditions("orc")
    assert not cast("fear", "1 19", frail).conditions("orc")


def test_a_worse_slowing_replaces_the_first_and_is_shorter():
    table = cast("slow", "1 1 1")
    table.say("witch vs orc 1 1 1 5")
    assert (table.conditions("orc"), table["orc"].pace) == (["Slowed 2"], 50)


def test_turning_and_holy_words_are_for_the_undead():
    for kind in "turn_undead", "holyword":
        assert cast(kind, "")["orc"] == cast("counterspell", "")["orc"]
        table = cast(kind, "", GHOUL)
        assert (table["ghoul"].hp, table.conditions("ghoul")) == (12, ["Afraid 10"])
    assert not cast("turn_undead", "", GHOUL.but(level=3)).conditions("ghoul")
    assert cast("holyword", "", ORC.but(races=["Goblin"]), 2, slaying=["goblin"])["orc"].hp == 14


def test_death():
    assert cast("death", "145")["orc"].hp == 20
    assert cast("death", "146")["orc"].hp == -10
    assert cast("death", "", GHOUL)["ghoul"].hp == 20
    assert cast("death", "138", GHOUL, slaying=["undead"])["ghoul"].defeated
    assert cast("death", "", slaying=["undead"])["orc"].hp == 20


def test_internal_damage_ignores_resistance_and_slaying():
    proof = GHOUL.but(resistances=resisting(internal=100))
    assert cast("internal", "", proof, slaying=["undead"])["ghoul"].hp == 12


def test_life_is_stolen_from_the_living():
    table = cast("life_stealing", "", ORC.but(resistances=resisting(drain=50)), dam=300)
    assert (table["orc"].hp, table["witch"].hp) == (15, 15)
    assert cast("life_stealing", "", GHOUL, dam=300)["ghoul"].hp == 20


def test_depletion_and_cancellation():
    assert cast("deplete", "1 1 4", ADA)["Ada"].stat(Stat.WISDOM) == 17
    gear = [MAIL.but(enchantment=2), Item(name="Ring", enchantment=-3), Item(name="Rope")]
    ada = cast("cancellation", "1 1 3 3", ADA.but(inventory=gear))["Ada"]
    assert ([each.enchantment for each in ada.inventory], ada.ac) == ([0, -3, 0], 6)


def test_acid_eats_only_exposed_iron():
    safe = [MAIL.but(kind="ring"), MAIL.but(worn=False), MAIL.but(acid_resistance=10)]
    blade = Item(name="sword", kind="weapon", worn=True, iron=True)
    table = Table(ADA.but(inventory=[*safe, MAIL.but(enchantment=-5), blade]), SLIME)
    table.say("slime vs ada 7 10 12 11")
    assert (table["Ada"].attacks[0].dam, table["Ada"].ac) == (9, 4)


def test_a_drain_with_nothing_to_take_is_physical():
    table = Table(ADA.but(exp=99), REAPER)
    table.say("reaper vs ada 5 10")
    assert (table["Ada"].hp, table["Ada"].exp) == (23, 99)


def test_a_monster_drains_no_more_than_six_times_its_worth():
    table = Table(ADA, REAPER.but(exp=4))
    table.say("reaper vs ada 5 10")
    assert (table["Ada"].exp, table["reaper"].worth) == (4980, 14)


def test_hitting_back_comes_first_and_can_stop_the_strike():
    thorny = monster("thorn", dam=6, types="cold", hitback=True)
    table = Table(ADA.but(hp_left=5), thorny)
    table.say("ada vs thorn 10 4 2", "ada fireball vs thorn 1")
    assert (table["Ada"].hp, table["thorn"].hp) == (2, 10)
    assert table.say("ada vs thorn 10 7 1").title == "Killed striking"
    assert (table["Ada"].out, table["thorn"].hp) == (True, 10)


def test_one_hit_vanishes_and_earns_nothing():
    table = Table(ADA, monster("ghost", types="cold", one_hit=True))
    table.say("ghost vs ada 1")
    assert not table.now.running.won
    table.say("ghost vs ada 20")
    assert (table.now.running.won, table["Ada"].exp) == (True, 5000)


def test_ticks_stop_at_a_death_and_each_target_has_its_own():
    mage = ADA.but(attacks=[SWORD, spell(15, "fire", ticks=3)])
    table = Table(mage, ORC, monster("ogre", hp=99))
    table.say("ada spell on orc and ogre 1 1 18 1 18")
    assert (table["orc"].hp, table["ogre"].hp) == (-10, 84)
    table.say("undo")
    assert (table["orc"].hp, table["ogre"].hp) == (20, 99)


def test_resistances_combine_as_gear():
    gear = [*resisting(fire=50), *resisting(fire=50), *resisting(fire=-10)]
    assert ADA.but(resistances=gear).resisted == {"fire": 65}


def test_lost_wisdom_weakens_a_characters_turning_but_not_a_monsters():
    priest = {"attacks": [spell(1, "holyword")], "stats": {"wisdom": 11}, "lost": ["Wis"]}
    for caster, conditions in (ADA, []), (ORC, ["Afraid 10"]):
        table = Table(caster.but(**priest), GHOUL)
        table.say(f"{caster.name} vs ghoul 1")
        assert table.conditions("ghoul") == conditions


def test_repeated_paralysis_adds_ticks_and_rounds_up_only_once():
    lasting = [cast("paralyze", "1 1", dam=2, times=each).conditions("orc") for each in (1, 2, 3)]
    assert lasting == [["Paralysed 2"], ["Paralysed 3"], ["Paralysed 4"]]  # 6, 12 and 18 ticks


def wielded(name, iron=True):
    return Item(name=name, kind="weapon", worn=True, iron=iron)


@pytest.mark.parametrize(
    ("items", "dams"),
    [
        ([wielded("Crossbow")], [2, 10, 9]),
        ([wielded("Widowmaker")], [2, 9, 10]),
        ([wielded("Old Faithful"), wielded("Longsword", iron=False)], [2, 10, 9]),
        ([wielded("Dirk"), wielded("Sword", iron=False), wielded("Bow", iron=False)], [2, 10, 10]),
    ],
)
def test_a_corroded_weapon_finds_its_attack_under_another_name(items, dams):
    punch, bow = Attack(name="Punch"), SWORD.but(name="Bow", skill="missile weapons")
    table = Table(ADA.but(attacks=[punch, SWORD, bow], inventory=items), SLIME)
    table.say("slime vs ada 7 10 12 11")
    assert [each.dam for each in table["Ada"].attacks] == dams


def test_a_monsters_one_strike_stands_for_its_weapon():
    table = Table(monster("orc", dam=6, inventory=[wielded("Cleaver")]), SLIME)
    table.say("slime vs orc 7 10 12 11")
    assert table["orc"].attacks[0].dam == 5

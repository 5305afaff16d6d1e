import pytest

from tests.support.crossfire import ADA, ORC, Table
from tests.support.crossfire_tree import write_tree
from tracker.api.reading import read_paths
from tracker.commands.importing import Import
from tracker.errors import RuleError
from tracker.games.crossfire.commands.arming import PutArmAway
from tracker.games.crossfire.commands.loot import HandOver
from tracker.games.crossfire.game import Crossfire
from tracker.games.crossfire.model.item import Item

COINS = Item(name="coin", count=7)


@pytest.fixture
def table(tmp_path):
    table = Table(ADA)
    folder = write_tree(tmp_path)
    table.run(Import(read_paths(Crossfire(), [folder / "magic", folder / "things"])))
    return table


def with_floor(*items):
    table = Table(ADA, ADA.but(name="Bo", inventory=()))
    table.now = table.now.but(floor=items)
    return table


def test_a_spell_is_learnt_at_the_level_of_its_skill_and_can_be_worked_out_again(table):
    table.say("learn ada marsh light")
    spell = table["Ada"].attacks[-1]
    assert (spell.dam, spell.ticks, spell.types) == (8, 5, ("magic", "electricity"))
    table.say("exp ada pyromancy 16000", "learn ada marsh")
    assert table["Ada"].attacks == (*ADA.attacks, spell.but(dam=11))


def test_a_weapon_counts_its_bonus_its_enchantment_and_strength(table):
    table.say("wield ada spur", "wield ada sling")
    assert [(each.skill, each.wc, each.dam) for each in table["Ada"].attacks[2:]] == [
        ("one handed weapons", 20 - 1 - 1 - 2, 5 + 1 + 2),
        ("missile weapons", 18, 5),
    ]
    spur = Item(name="drake spur", kind="weapon", enchantment=1, worn=True, iron=True)
    assert table["Ada"].inventory[1] == spur


def test_a_weapon_that_was_put_away_is_wielded_again_as_it_now_is(table):
    table.say("wield ada spur")
    table.run(PutArmAway(table["Ada"].id, table.now.armoury.weapons[0]))
    assert (table["Ada"].attacks, table["Ada"].inventory[1].worn) == (ADA.attacks, False)
    table.now = table.now.with_character(table["Ada"].enchanted(1, -2))
    table.say("wield ada spur")
    assert (len(table["Ada"].inventory), table["Ada"].attacks[-1].dam) == (2, 5)


def test_only_one_of_a_heap_is_wielded(table):
    table.say(*["loot drake spur"] * 3)
    table.run(HandOver(Item(name="drake spur", count=3), table["Ada"].id))
    table.say("wield ada spur")
    assert [(each.count, each.worn) for each in table["Ada"].inventory[1:]] == [
        (1, True),
        (2, False),
    ]


def test_with_nothing_imported_the_gm_is_told_what_to_do():
    with pytest.raises(RuleError, match="Import the game's folder"):
        Table(ADA).say("learn ada fireball")


@pytest.mark.parametrize("name", ["Learn", "Wield", "Share"])
def test_a_character_named_like_a_verb_still_attacks(name):
    assert Table(ADA.but(name=name), ORC).say(f"{name.lower()} vs orc 1").title == "Miss"


def test_heaps_are_shared_evenly_and_join_what_is_carried():
    table = with_floor(COINS, COINS.but(count=4))
    table.say("share coin")
    assert (table["Bo"].inventory, table.now.floor) == ((COINS.but(count=5),), (COINS.single,))
    with pytest.raises(RuleError, match="does not go round"):
        table.say("share coin")
    table.say("give coin to bo")
    assert (table["Bo"].inventory, table.now.floor) == ((COINS.but(count=6),), ())


def test_no_more_can_be_taken_than_lies_there():
    table = with_floor(COINS)
    with pytest.raises(RuleError, match="only coin ×7"):
        table.run(HandOver(COINS.but(count=8), table["Bo"].id))
    with pytest.raises(RuleError, match="from 1 to 7"):
        table.run(HandOver(COINS, table["Bo"].id, 0))


def test_one_potion_of_a_heap_is_drunk():
    table = with_floor(Item(name="potion of life", count=3))
    table.say("give potion to bo", "potion bo")
    assert list(map(str, table["Bo"].inventory)) == ["potion of life ×2"]

"""The worked examples of treasure lists, on the game's own files and on a folder of ours."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.crossfire import ADA, Table
from tests.support.crossfire_tree import write_tree
from tracker.api.reading import read_paths
from tracker.games.crossfire.game import Crossfire
from tracker.games.crossfire.rules.aim import aim

GAME = Crossfire()
REAL, OURS = "the game's", "ours"


@pytest.fixture
def folder(request, tmp_path):
    if request.param == OURS:
        return write_tree(tmp_path)
    return request.getfixturevalue("shared") / "samples" / "crossfire-tree"


@pytest.fixture
def found(folder):
    return read_paths(GAME, [folder])


def examples(names, *cases):
    return pytest.mark.parametrize(("folder", *names.split()), cases, indirect=["folder"])


def named(found, name):
    return next(each for each in found.creatures if each.name == name)


@examples(
    "names spells",
    (REAL, ["earth witch", "skull", "wyvern"], 17),
    (OURS, ["corpse lamp", "fen drake", "peat hag"], 6),
)
def test_1_import(found, names, spells):
    assert sorted(each.name for each in found.creatures) == names
    assert sum(each.is_spell for one in found.creatures for each in one.attacks) == spells
    assert found.problems == ()


@examples(
    "name spells",
    (
        REAL,
        "wyvern",
        [
            ("abil_burning_hands", "breath flame", 6, 2, ["fire"], "pyromancy", 100),
            ("abil_medium_fireball", "medium fireball ability", 10, 1, ["fire"], "pyromancy", 100),
            ("abil_fear", "fear ability", 5, 2, ["fear"], "sorcery", 100),
        ],
    ),
    (
        OURS,
        "fen drake",
        [
            ("abil_spit", "acid breath", 5 + 6 // 3, 2, ["acid"], "evocation", 100),
            ("abil_gob", "stinking gob", 6 + 4 // 2, 1, ["poison"], "sorcery", 100),
            ("abil_hiss", "hiss", 3, 1, ["fear"], "sorcery", 100),
        ],
    ),
)
def test_2_a_dragon_breathes(found, name, spells):
    monster = named(found, name)
    assert [tuple(each.values()) for each in GAME.describe(monster)["spells"]] == spells
    assert monster.attacks[0].name == "Strike"


@examples(
    "name attacks reminders",
    (
        REAL,
        "skull",
        [
            ("paralyze", 29, 2, 50),
            ("fear ability", 5, 2, 75),
            ("poison cloud ability", 9, 1, 50),
            ("small lightning", 12, 5, 100),
            ("large lightning", 10, 5, 100),
            ("large icestorm ability", 5, 2, 25),
            ("icestorm ability", 8, 2, 25),
            ("burning hands", 7, 2, 100),
            ("medium fireball", 11, 1, 100),
            ("magic missile", 23, 1, 100),
            ("magic bullet", 24, 1, 100),
            ("mass confusion", 0, 2, 100),
            ("slow ability", 5, 2, 100),
        ],
        ["small speedball"],
    ),
    (
        REAL,
        "earth witch",
        [("fear ability", 5, 2, 100)],
        ["wall of thorns", "summon earth elemental"],
    ),
    (OURS, "corpse lamp", [("marsh light", 18, 5, 40), ("hiss", 3, 1, 75)], ["call moths"]),
    (OURS, "peat hag", [("hiss", 3, 1, 100)], ["call moths"]),
)
def test_3_and_4_chances_and_reminders(found, name, attacks, reminders):
    monster = named(found, name)
    assert [(e.name, e.dam, e.ticks, e.chance) for e in monster.attacks[1:]] == attacks
    assert [each.name for each in monster.reminders] == reminders


@examples(
    "name dice loot",
    (REAL, "wyvern", "80 30", [("wyvern's steak", 1)]),
    (REAL, "wyvern", "80 31", [("dragon's claw", 1)]),
    (REAL, "wyvern", "81", []),
    (REAL, "skull", "20 96 10", [("skull's tongue", 1), ("diamond", 1)]),
    (REAL, "earth witch", "50 13", [("rock", 13)]),
    (REAL, "earth witch", "51 2", [("diamond", 2)]),
    (OURS, "fen drake", "70 12", [("fen drake's haunch", 1)]),
    (OURS, "fen drake", "70 13", [("drake spur", 1)]),
    (OURS, "fen drake", "71", []),
    (OURS, "corpse lamp", "30 5", [("corpse lamp's haunch", 1), ("amber bead", 1)]),
    (OURS, "peat hag", "60 11", [("peat", 11)]),
    (OURS, "peat hag", "61 3", [("amber bead", 3)]),
)
def test_5_to_7_loot(found, name, dice, loot):
    table = Table(named(found, name))
    table.say(f"hp {name} -9999 {dice}")
    assert [(each.name, each.count) for each in table.now.floor] == loot


@examples(
    "name blind needed",
    (REAL, "wyvern", False, 4),
    (REAL, "wyvern", True, 14),
    (REAL, "earth witch", False, 16),
    (OURS, "fen drake", False, 5),
    (OURS, "fen drake", True, 15),
    (OURS, "peat hag", False, 18),
)
def test_8_invisibility(found, name, blind, needed):
    table = Table(ADA, named(found, name))
    table.say("afflict ada invisible", *[f"afflict {name} blind"] * blind)
    assert aim(table.now, table[name], table["Ada"], table[name].attacks[0]).needed == needed


@examples(
    "name file size",
    (REAL, "wyvern", "monster/dragon/wyvern.base.x71.png", (64, 32)),
    (REAL, "skull", "monster/undead/skull.base.111.png", (32, 32)),
    (OURS, "fen drake", "art/drake.base.x11.png", (64, 32)),
    (OURS, "corpse lamp", "beasts/lamp.clsc.111.png", (32, 32)),
)
def test_9_pictures(folder, found, name, file, size):
    portrait = named(found, name).portrait
    (content,) = (each.content for each in found.portraits if each.picture.file == portrait.file)
    assert content == (folder / file).read_bytes()
    assert Image.open(BytesIO(content)).size == size

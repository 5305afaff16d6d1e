from contextlib import suppress
from random import Random

import pytest

from tests.support.ogre_dust import GAME
from tests.support.random_play import AWKWARD_NAMES
from tracker.api.reading import read_pasted, read_paths
from tracker.errors import InputError
from tracker.games.ogre_dust.model.attack import Attack, Bonus, Dose
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.default_definitions import default_definitions
from tracker.games.ogre_dust.model.hooks import GiveStatus, Hook, Reminder, Summon
from tracker.games.ogre_dust.model.stat_block import Monster

TYPED = """Ditch Knight
Level 2
50M, 30B, 20S, 40R
Protection: +2 dice
Strike Bonus: +4 flat
Movement: 5
Rusty Lance: melee, +1 SB, 9M damage +2M per stack of bleeding on target
Thrown Spur: ranged, 4M damage, Bleed 2.
He never dismounts, having no horse.

Gallows McCrowIt was copied from a page that lost its line breaks. It hops.
Level 1
10M, 10B, 30S, 10R
Movement: 8
Peck: melee, 3M damage, mostly at the eyes

Old Nan
She has seen worse, and says so.
Side: party
Level 3
20M, 20B, 60S, 60R
"""
STRANGE = [
    "a) b",
    "[[a|b]] ^c",
    "%%d%% ==e==",
    *AWKWARD_NAMES,
    "Level 3",
    "Note",
    "a: b; c, d.",
    "*x*",
    "1. y",
    '"q"',
    "it’s",
    "a\\",
]


def read_back(creature):
    found = read_pasted(GAME, GAME.text_of(creature) * 2)
    assert not found.problems
    return found.creatures


def test_blocks_as_people_type_them():
    found = read_pasted(GAME, TYPED)
    knight, crow, nan = found.creatures
    assert (knight.protection_dice, knight.strike_flat, knight.strike) == (True, True, 4)
    lance, spur = knight.attacks
    assert (lance.strike, lance.bonuses[0].status, str(lance.bonuses[0].harm)) == (1, "Bleed", "2M")
    assert (spur.ranged, spur.statuses) == (True, (Dose(name="Bleed", grade=2),))
    assert knight.notes == "He never dismounts, having no horse."
    assert (crow.name, crow.notes) == ("Gallows McCrow", "Peck: mostly at the eyes")
    assert (type(nan), nan.notes) == (Hero, "She has seen worse, and says so.")
    assert [each.line for each in found.problems] == [9, 11, 15, 21]
    assert 'guessed "Gallows McCrow"' in found.problems[1].cause


@pytest.mark.parametrize(
    "retyped",
    [
        TYPED.replace("\n\n", "\n"),
        TYPED.replace("\n", "\n\n"),
        TYPED.replace("Level", "- **Level**"),
    ],
    ids=["no gaps", "double spaced", "markdown"],
)
def test_layout_does_not_matter(retyped):
    assert read_pasted(GAME, retyped).creatures == read_pasted(GAME, TYPED).creatures


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "50M, 30B, 20S, 40R",
            "50M, 30B, 20S",
            "line 3: Ditch Knight was left out: its attributes lack Resolve",
        ),
        ("50M", "5000M", "meat: 5000 is above the most allowed"),
        ("Movement: 5", "Movement: fast", 'line 6: "fast" should be something like "3"'),
        ("Movement: 5", "Call: as an action; summon Imp, at most 2. It sings", "not an effect"),
        ("Movement: 5", "Call: as an action; summon Zombie. It sings", "not an effect"),
        ("Movement: 5", "Hop: as an action; explode", 'line 6: "explode" is not an effect'),
    ],
)
def test_a_fault_names_its_line_and_spares_the_rest(old, new, cause):
    found = read_pasted(GAME, TYPED.replace(old, new))
    assert any(cause in str(each) for each in found.problems)
    assert found.creatures[-1].name == "Old Nan"


def test_the_published_samples(shared):
    found = read_paths(GAME, [shared / "samples/ogre-dust"])
    assert [(each.name, each.level, len(each.attacks)) for each in found.creatures] == [
        ("Marsh Reaver", 1, 2),
        ("Fen Caller", 2, 2),
        ("Bog Hulk", 3, 1),
    ]


def test_all_that_we_ship_reads_back():
    library = GAME.starter_library()
    assert not library.problems
    powers = [hook for each in default_definitions().classes for hook in each.starting + each.later]
    hurt = Hero(name="Hurt", hooks=powers).at(Attribute.BONE, 9).at(Attribute.RESOLVE, -9).rested(3)
    for each in *library.creatures, *GAME.sample().party, hurt.graded("Bleed", 2):
        assert read_back(each) == (each.but(id=0),)


@pytest.mark.parametrize("text", STRANGE)
def test_any_text_reads_back_wherever_it_stands(text):
    attack = Attack(name=text, statuses=[Dose(name=text)], bonuses=[Bonus(status=text)])
    effects = [GiveStatus(status=text), Summon(creature=text), Reminder(text=text)]
    block = Monster(
        name=text,
        public_name=text,
        tags=[text],
        description=f"{text}\n\n  a  b",
        notes=f"{text}\n\n b  c",
    )
    for each in block.but(attacks=[attack]), block.but(hooks=[Hook(name=text, effects=effects)]):
        assert read_back(each.graded(text, 2)) == (each.graded(text, 2),)


@pytest.mark.parametrize("seed", range(4))
def test_mangled_text_gives_only_clear_errors(seed):
    chance = Random(seed)
    whole = TYPED + "\n".join(map(GAME.text_of, GAME.starter_library().creatures))
    junk = [
        "",
        "\n",
        ":",
        ";",
        ",",
        '"',
        "-",
        "9" * 5000,
        "٣",
        "²",
        "ſ",
        "İ",
        "\\",
        '"\\ud800"',
        "0",
    ]
    for _ in range(25):
        text = whole
        for _ in range(30):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(junk) + text[at + chance.randint(0, 4) :]
        with suppress(InputError):
            assert all(each.line for each in read_pasted(GAME, text).problems)


BLOCK = "Wolf\nLevel 2\n20M, 10B, 30S, 40R\nMovement: 6\nBite: melee, -1 SB, 5M damage, Bleed 2\n"


@pytest.mark.parametrize(
    ("usual", "variant"),
    [
        ("Wolf\nLevel 2", "Wolf (Level 2)"),
        ("Wolf\nLevel 2", "## Wolf, level 2"),
        ("20M, 10B, 30S, 40R", "Meat: 20\nBone: 10\nSpirit: 30\nResolve: 40"),
        ("20M, 10B, 30S, 40R", "20M, 10B\n30S, 40R"),
        ("20M, 10B, 30S, 40R", "20 / 10 / 30 / 40"),
        ("Bite: melee,", "Bite (melee):"),
        ("Bite: melee,", "Bite - melee,"),
        ("melee, -1 SB, 5M damage, Bleed 2", "-1 SB, 5M damage, Bleed 2, melee"),
        ("melee, -1 SB, 5M damage, Bleed 2", "Melee. 5M damage -1 SB. Bleeding 2."),
        ("-1 SB", "Strike -1"),
        ("damage, Bleed", "damage and Bleed"),
    ],
)
def test_other_ways_to_write_a_block_read_the_same(usual, variant):
    found = read_pasted(GAME, BLOCK.replace(usual, variant) * 2)
    assert not found.problems
    assert found.creatures == read_pasted(GAME, BLOCK * 2).creatures


def test_a_range_is_a_note_and_no_status():
    [wolf] = read_pasted(GAME, BLOCK.replace("Bleed 2", "range 5")).creatures
    assert (wolf.attacks[0].statuses, wolf.notes) == ((), "Bite: range 5")


def test_a_name_that_holds_a_level_reads_back():
    assert read_back(Monster(name="Wolf (Level 2)"))[0].name == "Wolf (Level 2)"

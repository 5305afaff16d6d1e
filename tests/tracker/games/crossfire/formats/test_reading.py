import json
from contextlib import suppress
from random import Random

import pytest

from tests.support.crossfire import ADA, ORC, SKELETON, Table, resisting
from tests.support.random_play import AWKWARD_NAMES
from tracker.api.reading import read_pasted, read_paths
from tracker.commands.importing import Import
from tracker.errors import InputError
from tracker.games.crossfire.game import Crossfire
from tracker.games.crossfire.model.item import Item

GAME = Crossfire()


def arc(name, *lines):
    return "\n".join([f"Object {name}", "monster 1", *lines, "end", ""])


def read(*texts):
    found = GAME.read("".join(texts), "x.arc")
    return found.creatures, [(each.line, each.cause) for each in found.problems]


def test_the_games_own_files(shared):
    folder = shared / "samples" / "crossfire"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        found = read_paths(GAME, [folder / name])
        assert ["kept in other files" in each.cause for each in found.problems] == [True]
        assert [*map(GAME.describe, found.creatures)] == [
            {"kind": "adversary", "spells": [], "reminders": [], "loot": []} | e for e in expected
        ]


def test_only_heads_that_are_monsters_count():
    others = arc("god", "type 50"), arc("spell", "type 101"), arc("mimic", "monster 0")
    creatures, problems = read(arc("worm", "hp 9"), "More\n", arc("worm_2"), *others, arc("eel"))
    assert [each.name for each in creatures] == ["worm", "eel"]
    assert [cause.split()[0] for _, cause in problems] == ['"god"', '"mimic"']


@pytest.mark.parametrize(
    "line",
    [
        "[[cave rat]]",
        "[[The Rat King|cave rat]]",
        "cave rat %%really the king%%",
        "cave %%the king%% rat",
        "cave rat <!-- the king -->",
        "[cave rat](kings/rat.md)",
    ],
)
def test_a_name_loses_the_links_and_comments_of_a_notes_app(line):
    hero = f"Object {line}\ncharacter 1\nattack {line}\nend\nend"
    (rat, ada), problems = read(arc("rat", f"name {line}", f"public_name {line}"), hero)
    assert ({rat.name, rat.public_name, ada.name, ada.attacks[0].name}, problems) == (
        {"cave rat"},
        [],
    )
    for typed_so in (
        rat.but(name=line, inventory=[Item(name=line)]),
        rat.but(public_name=line),
        rat.but(races=[line], reminders=[{"name": line}]),
        ada.but(races=[line], attacks=[ada.attacks[0].but(slaying=[line])]),
        ada.but(name=line, attacks=[ada.attacks[0].but(name=line)]),
    ):
        assert read(GAME.text_of(typed_so)) == ((typed_so,), [])


def test_a_linked_race_is_one_that_can_be_slain():
    lines = "race [[undead]], [[Rats|vermin]]", "spell_reminder [[wall]]", "end"
    (rat,), _ = read(arc("rat", *lines))
    assert (rat.races, rat.reminders[0].name) == (("undead", "vermin"), "wall")


def test_a_list_that_ends_too_soon_takes_no_monster_with_it_in_silence():
    _, problems = read(arc("rat"), "treasure t\nend\nmore\nend\n", arc("eel"))
    assert any('"More" follows no object' in cause for _, cause in problems)


def test_nothing_inside_text_or_items_reaches_the_owner():
    inner = "msg\nend\nhp 1\nendmsg\nlore\n# Old\nObject x\nendlore\nanim\nhp 2\nmina\nanimation x"
    item = "arch rusty_axe\ntype 15\nmaterial 18\nhp 3\nmagic -1\nend"
    (rat,), problems = read(arc("rat", "HP\t 7 ", "# hp 8", inner, item, "ac 1", "AC 2"))
    assert (rat.hp, rat.ac, rat.description, problems) == (7, 2, "# Old\nObject x", [])
    assert rat.inventory == (Item(name="rusty axe", kind="weapon", iron=True, enchantment=-1),)


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("attacktype 0", {"attack_types": ["physical"], "hp": 0, "dam": 0, "level": 0, "speed": 0}),
        ("attacktype Fire, life_stealing", {"attack_types": ["fire", "life_stealing"]}),
        ("speed -.15\nwc -100\nhp 90\nmaxhp 5", {"speed": 0.15, "wc": -100, "hp": 90, "maxhp": 5}),
        ("armour 40", {"resistances": {"physical": 40}}),
        ("armour 40\nresist_physical 0", {"resistances": {}}),
    ],
)
def test_numbers_stay_as_written(lines, wanted):
    (rat,), problems = read(arc("rat", lines))
    assert not problems
    assert wanted.items() <= GAME.describe(rat).items()


@pytest.mark.parametrize(
    ("hp", "maxhp", "on_the_table"),
    [(0, 9, (9, 9)), (9, 5, (9, 9)), (5, 9, (5, 9)), (0, 0, (1, 1))],
)
def test_hit_points_are_mended_on_the_table(hp, maxhp, on_the_table):
    rat = Table(*read(arc("rat", f"hp {hp}", f"maxhp {maxhp}"))[0])["rat"]
    assert (rat.hp, rat.most_hp) == on_the_table


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (arc("eel", "dam lots"), 3, "read as 0"),
        (arc("eel", "speed nan"), 3, "read as 0"),
        (arc("eel", "level 99999"), 3, "read as 32,767"),
        (arc("eel", "attacktype 67108865"), 3, "unknown bits worth 67108864"),
        (arc("eel", "attacktype fire wet"), 3, '"wet"'),
        (arc("eel", "resist_wet 5"), 3, "names no attack type"),
        ("Object cut\nmonster 1\n" + arc("eel"), 1, "before line 3"),
        (arc("eel") + "Object cut\nmonster 1", 4, "before the file ends"),
        ("Object cut\nmsg\nmonster 1\nend\n" + arc("eel"), 2, 'no "endmsg", so "cut" is'),
        (arc("cut", "anim", "cut.111") + arc("eel", "lore", "endlore"), 3, 'no "mina"'),
        ("lore\n" + arc("eel"), 1, 'no "endlore"'),
        ("More\n" + arc("tile") + arc("eel"), 1, "follows no object"),
        (arc("n" * 201) + arc("eel"), 1, "at most 200"),
    ],
)
def test_bad_input_is_named_and_the_rest_comes_in(text, line, cause):
    creatures, ((where, why),) = read(text)
    assert ([each.name for each in creatures], where) == (["eel"], line)
    assert cause in why


def test_namesakes_stay_distinct_however_often_they_are_imported():
    text = [arc("ooze_split", "name ooze"), *(arc("ooze", f"hp {each}") for each in (1, 2, 3))]
    found, table = GAME.read("".join(text), "x.arc"), Table()
    for _ in range(2):
        table.run(Import(found))
        names = [each.name for each in table.now.library]
        assert names == ["ooze (split)", "ooze", "ooze (x.arc)", "ooze (number 3)"]
    assert {GAME.describe(each)["name"] for each in found.creatures} == {"ooze"}


def test_a_folder_yields_its_collected_file_in_either_encoding(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "archetypes").write_bytes(arc("a", "name Fée").encode("latin-1"))
    windows = arc("b", "name Géant").replace("\n", "\r\n")
    (tmp_path / "deep" / "b.arc").write_bytes(windows.encode("utf-8-sig"))
    (tmp_path / "deep" / "wall.arc").write_text("Object wall\nend\n")
    found = read_paths(GAME, [tmp_path])
    assert [each.name for each in found.creatures] == ["Fée", "Géant"]
    assert ["cp1252" in each.cause for each in found.problems] == [True]


def test_text_reads_back_equal():
    sample = GAME.sample()
    odd = {"notes": " a\n\nendnotes\n\\endlore", "resistances": resisting(fire=50) * 2}
    awkward = [
        each.but(
            name=name, attacks=[each.attacks[0].but(name=name)], inventory=[Item(name=name)], **odd
        )
        for name in AWKWARD_NAMES
        for each in (ADA.but(hp_left=3, lost=["Str", "Str"]), SKELETON.but(source="a/b.arc"))
    ]
    for creature in *sample.party, *sample.library, *awkward, ORC.but(attacks=(), source="b"):
        assert read(GAME.text_of(creature)) == ((creature.but(id=0),), [])


def test_the_starter_library_reads_cleanly():
    found = GAME.starter_library()
    assert (len(found.creatures), found.problems) == (12, ())


def test_mutated_text_gives_nothing_but_clear_errors():
    sample, chance = GAME.sample(), Random(1)
    lines = "".join(map(GAME.text_of, [sample.party[0], *sample.library[2:5]])).splitlines()
    junk = ["", "-1", "9" * 5000, "1e99", "1 + x", "²", ",", "end", "-", "w" * 300]
    for _ in range(300):
        mutated = list(lines)
        for place in chance.sample(range(len(lines)), 6):
            swapped = f"{lines[place].split()[0]} {chance.choice(junk)}"
            mutated[place] = chance.choice([swapped, swapped, "", chance.choice(lines)])
        with suppress(InputError):
            found = read_pasted(GAME, "\n".join(mutated))
            assert all(each.line and len(each.cause) < 400 for each in found.problems)
            assert GAME.sheet(Table(*found.creatures).now, [])


def test_more_inside_an_object_makes_no_tile_of_the_next():
    creatures, _ = read(arc("worm", "more"), arc("eel"))
    assert [each.name for each in creatures] == ["worm", "eel"]


def test_skills_spells_and_script_hooks_are_not_loot():
    carried = ["event_death", "ability_frost", "hex\ntype 101", "mark\ninvisible 1", "club"]
    (rat,), _ = read(arc("rat", *(f"arch {each}\nend" for each in carried)))
    table = Table(rat)
    table.say("hp rat -9")
    assert table.now.floor == (Item(name="club"),)
    book = rat.but(inventory=[Item(name="Spell book")])
    assert read(GAME.text_of(book)) == ((book,), [])

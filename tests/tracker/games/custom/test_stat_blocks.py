"""Labelled lines, printed stat blocks and spreadsheets."""

import pytest

from tests.support.custom import Table
from tests.support.paths import ROOT
from tracker.api.reading import read_pasted, read_paths
from tracker.games import load_game

MONSTERS = ROOT.parent / "shared" / "samples" / "spreadsheets" / "monsters.xlsx"
HEAD = "Fen Lurker\nMedium monstrosity, unaligned\n"
OLDER = "Armor Class 14 (natural armor)\nHit Points 32 (5d8 + 10)\nSpeed 20 ft., swim 30 ft.\n"
TAIL = """Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks
Challenge 2 (450 XP)
Still Water. It cannot be told from a log while it lies still.
Actions
Multiattack. It bites once and lashes once.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target.
Hit: 10 (2d6 + 3) piercing damage, and the target is grappled.
Lash. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 1 bludgeoning damage.
"""
SCORES = "16 (+3)", "9 (−1)", "14 (+2)", "3 (−4)", "12 (+1)", "5 (−3)"
NAMES = "STR", "DEX", "CON", "INT", "WIS", "CHA"
PRINTED = {
    "a row": f"{HEAD}{OLDER}{' '.join(NAMES)}\n{' '.join(SCORES)}\n{TAIL}",
    "a column": HEAD
    + OLDER
    + "".join(f"{n}\n{s}\n" for n, s in zip(NAMES, SCORES, strict=True))
    + TAIL,
    "markdown": f"## {HEAD}- **Armor Class** 14\n- **Hit Points** 32 (5d8 + 10)\n\n"
    f"|{'|'.join(NAMES)}|\n|{':-:|' * 6}\n|{'|'.join(SCORES)}|\n\n{TAIL}".replace(
        "Bite.", "***Bite.***"
    ),
    "newer": f"{HEAD}AC 14 Initiative −1 (9)\nHP 32 (5d8 + 10)\nMOD SAVE MOD SAVE\n"
    "Str 16 +3 +3 Dex 9 −1 −1 Con 14 +2 +2\nInt 3 −4 −4 Wis 12 +1 +1 Cha 5 −3 −3\n"
    + TAIL.replace("Weapon Attack: +5 to hit", "Attack Roll: +5").replace("Challenge", "CR"),
}


@pytest.fixture
def srd5():
    return load_game("srd5")


@pytest.mark.parametrize("text", PRINTED.values(), ids=PRINTED)
def test_a_printed_stat_block_gives_its_figures_and_attacks_and_keeps_the_rest(srd5, text):
    found = read_pasted(srd5, text)
    [block], read = found.creatures, srd5.describe(found.creatures[0])
    assert found.problems == ()
    assert [read[key] for key in ("name", "ac", "hp")] == ["Fen Lurker", 14, 32]
    assert [read[key.lower()] for key in NAMES] == [16, 9, 14, 3, 12, 5]
    assert [*map(str, block.attacks)] == ["Bite +5 (2d6+3 piercing)", "Lash +5 (1 bludgeoning)"]
    assert "the target is grappled" in read["actions"]
    assert "Still Water" in block.description
    assert srd5.read(srd5.text_of(block), "again").creatures == (block,)


def test_two_printed_blocks_are_not_run_together(srd5):
    found = srd5.read(PRINTED["a row"] * 2, "two.txt")
    assert found.creatures == ()
    assert "one stat block at a time" in found.problems[0].cause


def test_a_resistance_with_a_proviso_is_left_to_the_gm(srd5):
    [block] = srd5.read(PRINTED["a row"], "a").creatures
    table = Table.of(srd5.new_campaign("A").ruleset, srd5.text_of(block))
    receipt = table.do("hurt fen 10 cold", "hurt fen 10 piercing")
    assert table.counts("Fen Lurker")["hp"] == 17
    assert "from nonmagical attacks" in receipt.remarks[-1]


@pytest.mark.parametrize(
    ("line", "words", "kept"),
    [
        ("HP: 2d6", 'HP: "2d6" is not a whole number', False),
        ("HP: 9/7", "HP runs from 0 to 7, so it cannot be 9", False),
        ("AC: 12\nAC: 13", "given twice", False),
        ("Attacks: Bite +3 1d6, Claw +3 1d4", "Write them like", False),
        ("Sped: 30", 'kept as text; did you mean "speed"?', True),
    ],
)
def test_a_bad_line_is_named_and_the_next_creature_still_comes_in(srd5, line, words, kept):
    found = srd5.read(f"Adversary: Imp\n{line}\n\nadversary: Rat\n hp : 2", "foes.txt")
    [problem] = found.problems
    assert words in problem.cause
    assert [each.name for each in found.creatures] == ["Imp"] * kept + ["Rat"]


@pytest.mark.parametrize(
    "typed", ["Bite +3 (1d6+1 fire)", "Bite +3 1d6+1 fire", "Bite  +3, 1d6 + 1, fire"]
)
def test_an_attack_reads_with_or_without_its_brackets(srd5, typed):
    [imp] = srd5.read(f"Adversary: Imp\nAttacks: {typed}", "imp").creatures
    assert [*map(str, imp.attacks)] == ["Bite +3 (1d6+1 fire)"]


def test_a_wounded_character_reads_back_whole():
    table = Table("fate-condensed")
    table.do("set ada fate 0", "hurt ada 3", "absorb ada mild: Split lip")
    ada = table["Ada"].with_condition("Cursed", 2, secret=True).but(id=0, notes="One\n\n  Two: 2")
    assert table.game.read(table.game.text_of(ada), "ada").creatures == (ada,)


@pytest.mark.skipif(not MONSTERS.exists(), reason="the published workbook is not here")
def test_the_published_workbook_gives_327_monsters(srd5):
    from openpyxl import load_workbook

    _, *rows = load_workbook(MONSTERS).active.values
    wanted = [(r[0], int(str(r[2]).split()[0]), int(str(r[3]).split()[0])) for r in rows]
    found = read_paths(srd5, [MONSTERS])
    read = [srd5.describe(each) for each in found.creatures]
    assert [(each["name"], each["ac"], each["hp"]) for each in read] == wanted
    assert len(read) == 327
    assert not [each["name"] for each in read if "<" in each["actions"] + each["traits"]]
    assert str(found.creatures[0].attacks[0]) == "Tentacle +9 (2d6+5 bludgeoning)"


@pytest.mark.parametrize(("top", "lines"), [("Our party\n", []), ("Charcter: Wren\nHP: 9\n", [2])])
def test_figures_before_the_first_heading_are_not_lost_in_silence(top, lines):
    found = load_game("generic").read(f"{top}Character: Ann\nHP: 4", "party")
    assert [each.line for each in found.problems] == lines


WITH_A_MODIFIER = {
    "lines.txt": "Adversary: Imp\nHP: 5\nDEX: 14\nDex modifier: {}",
    "printed.txt": "Imp\nHP 5\nDEX 14\nDex modifier {}",
    "cells.csv": "Name,HP,DEX,Dex modifier\nImp,5,14,{}",
}


@pytest.mark.parametrize("name", WITH_A_MODIFIER)
def test_a_value_that_the_rules_work_out_otherwise_is_named_and_kept(srd5, tmp_path, name):
    def read(modifier):
        (tmp_path / name).write_text(WITH_A_MODIFIER[name].format(modifier))
        return read_paths(srd5, [tmp_path / name])

    assert read("2").problems == read("+2").problems == ()
    found = read("+5")
    [problem], [imp] = found.problems, found.creatures
    assert "Imp: Dex modifier is worked out by the rules, and comes to +2, not +5" in problem.cause
    assert (srd5.describe(imp)["dex_mod"], imp.notes) == (2, "Dex modifier, as given: +5")


def test_a_maximum_that_the_rules_work_out_otherwise_is_named_on_its_line():
    found = load_game("fate-condensed").read("Character: Ann\nMental: 1/3\nPhysical: 1/6", "ann")
    [problem] = found.problems
    assert problem.line == 3
    assert "The maximum of Physical is worked out by the rules, and comes to 3" in problem.cause


@pytest.mark.parametrize("written", ["Web +5", "Cold stare", "Net (thrown) ()"])
def test_an_attack_that_does_no_harm_is_written_as_it_was_read(srd5, written):
    [imp] = srd5.read(f"Adversary: Imp\nAttacks: {written}", "imp").creatures
    assert [*map(str, imp.attacks)] == [written]

"""Files as people really have them: from a vault, a PDF, a word processor or the game's author."""

import re
import shutil

import pytest

from tests.support.paths import FIXTURES
from tracker.api.reading import read_pasted, read_paths
from tracker.commands.counters import SetCounter
from tracker.commands.encounters import StartEncounter
from tracker.commands.importing import Import
from tracker.engine.timeline import Timeline
from tracker.errors import InputError
from tracker.formats.decoding import decode
from tracker.formats.read_problems import NothingHere
from tracker.games import GAMES, load_game
from tracker.quickline.library_search import search

TYPED = FIXTURES / "typed"
APOCRYPHA, OGRE_DUST, SENTIUS = map(load_game, ["apocrypha", "ogre-dust", "sentius"])
HAG = {"Wet Fingers": 2, "Old Grudge": 1}


def read(name, game=APOCRYPHA):
    return read_paths(game, [TYPED / name])


def modifiers(creature):
    return {each.name: each.modifier for each in creature.keywords}


def imported(*names):
    timeline = Timeline(APOCRYPHA.campaign_type(name="Weir"))
    for name in names:
        timeline.run(Import(read(name)))
    return timeline


def test_a_vault():
    found = read("vault")
    hag, dog, tam, king, cutter, toll = found.creatures
    assert [each.name for each in (hag, dog, king, cutter, toll)] == [
        "Weir Hag",
        "Sluice Dog",
        "Eel King",
        "Reed Cutter",
        "Toll Man",
    ]
    assert (tam.name, modifiers(tam)["Owes the Miller"]) == ("Tam Reed", 1)
    assert (modifiers(hag), len(dog.keywords), cutter.difficulty) == (HAG, 2, 11)
    assert [(each.count, each.name) for each in hag.abilities[0].effects] == [(2, "Mud Imp")]
    assert not any(secret in repr(found) for secret in ("Mayor Agnes", "Is The Killer"))
    assert [each.about for each in found.problems] == [king]


def test_the_vaults_own_template_folder_is_not_read(tmp_path):
    vault = shutil.copytree(TYPED / "vault", tmp_path / "vault")
    shutil.copy(TYPED / "numbered-names.md", vault / "Templates")
    assert read_paths(APOCRYPHA, [vault]).creatures == read("vault").creatures


@pytest.mark.parametrize(
    ("file", "name", "keywords"),
    [
        ("folded-callout.md", "Weir Hag", HAG),
        ("linked-heading.md", "Weir Hag", HAG),
        ("word-bullets.txt", "Weir Hag", HAG),
        ("ligatures.txt", "Ruffian of the flats", HAG),
        ("line-end-hyphen.txt", "Weir Hag", {"Wet Fingers": 2, "Well-Kept Grudge": 1}),
        (
            "wrapped-keyword.txt",
            "Weir Hag",
            {"Wet Fingers That Find Every Gap in a Coat": 2, "Old Grudge": 1},
        ),
    ],
)
def test_an_adversary(file, name, keywords):
    found = read(file)
    (hag,) = found.creatures
    assert (hag.name, hag.difficulty, modifiers(hag), found.problems) == (name, 15, keywords, ())
    assert (hag.abilities[0].name, hag.abilities[0].cost) == ("Drag Under", 2)


def test_a_missing_difficulty_is_the_tiers_and_is_announced():
    found = read("no-difficulty.md")
    assert (found.creatures[0].difficulty, "took 15" in found.problems[0].cause) == (15, True)


def test_an_encounter_sheet_gives_its_fear_its_marks_and_its_fight():
    timeline = imported("vault/Party/Tam.md", "encounter-sheet.md")
    now = timeline.now
    (tam,) = now.party
    assert [each.marks for each in tam.keywords] == [("light", "deep"), ("light",), ()]
    assert (now.fear, tam.hope, now.running.setting.name) == (3, 2, "Trouble at the Weir")
    assert [(e.block.name, e.block.difficulty, e.block.wounds) for e in now.combatants] == [
        ("Weir Hag", 15, "3 of 5 stress"),
        ("Mud Imp", 12, "1 of 2 stress"),
    ]
    timeline.run(Import(read("encounter-sheet.md")))
    assert timeline.now == now


def test_a_sheet_disturbs_no_running_fight_and_says_when_nobody_matches():
    timeline = imported()
    timeline.run(StartEncounter("Ambush"))
    receipt = timeline.run(Import(read("encounter-sheet.md")))
    now = timeline.now
    assert (now.running.setting.name, now.combatants, now.party) == ("Ambush", (), ())
    assert len(now.aside[0].combatants) == 2
    assert any("No one character has" in each for each in receipt.remarks)


def test_keeping_the_campaigns_fear_still_takes_the_rest_of_the_sheet():
    timeline = imported("vault")
    timeline.run(SetCounter(None, "fear", 7))
    timeline.run(Import(read("encounter-sheet.md")))
    now = timeline.now
    assert (now.fear, now.party[0].keywords[0].deep, len(now.combatants)) == (7, True, 2)


def test_an_old_sheet_in_a_folder_starts_nothing(tmp_path):
    shutil.copy(TYPED / "encounter-sheet.md", tmp_path)
    found = read_paths(APOCRYPHA, [tmp_path])
    assert (len(found.creatures), found.commands) == (2, ())


@pytest.mark.parametrize("file", ["blank-encounter-sheet.md", "vault/Templates/Adversary.md"])
def test_a_template_is_named_as_one(file):
    with pytest.raises(InputError, match="unfilled template"):
        read(file)


def test_the_library_sorts_numbers_as_numbers():
    guards = search(read("numbered-names.md").creatures, "")
    assert [each.name for each in guards] == ["Guard 1", "Guard 2", "Guard 10"]


def test_ogre_dust_blocks_at_the_end_of_a_long_post():
    found = read("ogre-after-a-long-post.txt", OGRE_DUST)
    assert [each.name for each in found.creatures] == ["Bog Warden", "Bog Caller", "Zombie"]
    assert found.creatures[1].hooks[0].effects[-1].creature == "Zombie"
    assert any("starter library's power, with its Zombie" in e.cause for e in found.problems)


def test_a_closing_full_stop_stray_spaces_and_bullets():
    (summons,) = read("ogre-summon-full-stop.txt", OGRE_DUST).creatures[0].hooks[0].effects
    assert (summons.creature, summons.limit) == ("Zombie", 1)
    stop, spaces, bullets = (
        read(f"sentius-{each}.md", SENTIUS).creatures[0]
        for each in ("full-stop", "two-spaces", "word-bullets")
    )
    assert (stop.abilities.agility, stop.abilities.quickness) == (6, 4)
    assert [each.weapons[0].name for each in (spaces, bullets)] == ["Slug pistol", "Knife"]


ANOTHER_GAME = [
    "---\nname: Fireball\nlevel: 3\ntraits:\n  - fire\n  - evocation\n---\n# Fireball\nIt burns.",
    "# Sword\n**Level**: 2\n## Traits\n- Magical\n- Deadly +1\n",
    "---\nkind: spell\nskills: [Arcana]\narmor: light\n---\nA ward.",
    "## Goblin\nLevel 1\n**Skills**: Stealth +6\n**Armor**: 15\n### Abilities\n- Bite +4\n",
    "```statblock\nname: Imp\nlevel: 1\ntraits:\n  - name: Sting (+5)\nabilities: [1, 2]\n```",
    "## Shiv\nWeapon: Knife\nPrice: 2 gp\n",
    "# Lock\nDC 15\n## Traits\n- Mechanical\n",
    "# Elf\nOrigin: the woods\nLevel: 4\n## Traits\n- Keen Senses (+2)\n",
    "# Trap\n**Difficulty**: 15\n## Traits\n- Hidden\n## Abilities\n- Spikes +7\n",
]


@pytest.mark.parametrize("key", GAMES)
def test_another_games_vault_gives_one_sentence(key, tmp_path):
    for number, text in enumerate(ANOTHER_GAME):
        (tmp_path / f"{number}.md").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=r"^[^\n]*: no .* stat block was found in any .* here\.$"):
        read_paths(load_game(key), [tmp_path])


@pytest.mark.parametrize("text", ANOTHER_GAME)
@pytest.mark.parametrize("game", [APOCRYPHA, OGRE_DUST, SENTIUS])
def test_another_games_note_draws_no_warning(game, text):
    found = game.read(text, "note.md")
    assert not found.creatures
    assert all(isinstance(each, NothingHere) for each in found.problems)


def test_a_pasted_block_with_no_name_is_not_named_after_the_paste():
    with pytest.raises(InputError, match="no name"):
        read_pasted(APOCRYPHA, "Difficulty: 12\nStress Threshold: 2")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("In\x02flict", "Inflict"),
        ("Drown-\ning Song", "Drowning Song"),
        ("Pro\xad\ntection", "Protection"),
        ("Salt-\nstained", "Salt-stained"),
        ("Well-\nKept", "Well-Kept"),
        ("Slu\ufffeice of sluice", "Sluice of sluice"),
    ],
)
def test_a_hyphen_at_a_lines_end(written, meant):
    found = read_pasted(APOCRYPHA, f"Hag (Minor)\nDifficulty: 9\nThreshold: 2\n• {written} (+1)")
    assert modifiers(found.creatures[0]) == {meant: 1}


def test_a_block_may_lie_in_a_notes_properties():
    text = """---
name: "[[People/Agnes|Eel King]]"
tier: major
difficulty: "18"
stress_threshold: 9
keywords:
  - Coils (+3)
  - "Cold Stare (+2)"
---
He rules the pond.
"""
    found = read_pasted(APOCRYPHA, text)
    (king,) = found.creatures
    assert (king.name, king.difficulty, king.threshold, found.problems) == ("Eel King", 18, 9, ())
    assert (modifiers(king), king.description) == (
        {"Coils": 3, "Cold Stare": 2},
        "He rules the pond.",
    )


FIGURES = "Difficulty: 18\nStress Threshold: 9\nKeywords\n"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("- Owes [him](People/Is\nKiller.md) (+1)", "Owes him"),
        ("- Owes [[Is Killer|the\nMiller]] (+1)", "Owes the Miller"),
        ("- Owes [her](Mayor Agnes) (+1)", "Owes her"),
        ("- [[Agnes|Old [Woman]]](+1)", "Old [Woman]"),
        ("Finds Every Gap in a\nCoat (+1)", "Finds Every Gap in a Coat"),
        ("- Wet (+1)\n%%\n- Cut Idea (+3)", "Wet"),
    ],
)
def test_a_keyword_is_what_a_person_sees(written, meant):
    found = read_pasted(APOCRYPHA, f"Hag of the Weir\n(Major)\n{FIGURES}{written}")
    (hag,) = found.creatures
    assert (hag.name, modifiers(hag), found.problems) == ("Hag of the Weir", {meant: 1}, ())


@pytest.mark.parametrize(
    "above", ["[[People]] | [[Home]]\n#npc\n", "up:: [[People]]", "## Appearance\nLong and wet."]
)
def test_what_any_note_may_begin_with_is_not_its_name(above):
    assert APOCRYPHA.read(f"{above}\n{FIGURES}", "Eel King.md").creatures[0].name == "Eel King"


def test_a_sheets_log_is_not_read_for_adversaries():
    text = (TYPED / "encounter-sheet.md").read_text(encoding="utf-8")
    log = "## Combat Log\n### Round 1\n- Tam rolls Lock Keeper (+2)\nDifficulty: 15\n## Aftermath"
    found = read_pasted(APOCRYPHA, text.replace("## Aftermath", log))
    assert (found.creatures, len(found.problems)) == (read("encounter-sheet.md").creatures, 2)


def test_a_sentius_block_may_have_headings_of_its_own():
    found = read_pasted(SENTIUS, "## Raider\n### Stats\nKind: enemy\n### Gear\nWeapon: Knife")
    assert [(each.name, len(each.weapons)) for each in found.creatures] == [("Raider", 1)]


@pytest.mark.parametrize("lines", ["Weapon: Knife", "A brute.\nArmor: light"])
def test_one_line_of_gear_makes_a_sentius_block(lines):
    assert [each.name for each in read_pasted(SENTIUS, f"## Thug\n{lines}").creatures] == ["Thug"]
    assert not SENTIUS.read(f"---\ntype: item\n---\n## Shiv\n{lines}", "Shiv.md").creatures


def test_a_strange_label_is_not_a_sentius_blocks_name():
    found = read_pasted(SENTIUS, "Name: Thug\nAliases: Bo\nKind: enemy")
    assert [each.name for each in found.creatures] == ["Thug"]


@pytest.mark.parametrize(("text", "encoding"), [("# Zoë\n", "cp1252"), ("# Орк\n", "cp1251")])
def test_a_very_short_file_is_read_in_its_own_code_page(text, encoding):
    assert decode(text.encode(encoding)).text == text


def test_a_wrapped_ability_keeps_its_last_word():
    found = read_pasted(APOCRYPHA, f"Hag (Major)\n{FIGURES}• Call (1 Fear): Summon 2 Mud\nImps.")
    assert [each.name for each in found.creatures[0].abilities[0].effects] == ["Mud Imp"]


def test_a_wrapped_attack_keeps_its_last_damage():
    block = "Hulk\nLevel: 2\n40M, 30B, 40S, 40R\nMovement: 5\nSwipe: melee,{}8M"
    assert read_pasted(OGRE_DUST, block.format("\n")) == read_pasted(OGRE_DUST, block.format(" "))


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r"[#*]+ ?", ""),
        ("Player State", "Player State (Tam)"),
        ("Player State", "Player's State:"),
        ("Encounter:", "Encounter 3 –"),
        ("Fear Pool", "Fear"),
        (r"## (?!Weir|Mud)", "## ⚔️ "),
    ],
)
def test_a_sheet_reads_the_same_under_other_headings(pattern, replacement):
    text = (TYPED / "encounter-sheet.md").read_text(encoding="utf-8")
    usual, found = (read_pasted(APOCRYPHA, e) for e in (text, re.sub(pattern, replacement, text)))
    assert [(e.name, e.wounds) for e in found.creatures] == [
        (e.name, e.wounds) for e in usual.creatures
    ]
    assert (len(found.commands), found.commands[:2]) == (3, usual.commands[:2])

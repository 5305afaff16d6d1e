"""Shapes that lie close to the published ones, and could be misread in silence."""

import pytest

from tracker.games.apocrypha.formats.reading.document import read
from tracker.games.apocrypha.formats.reading.effects import effects_in

SHEET = "# {}\n## Keywords\n### Sword (+2)\n**Origin**: War.\n{}\nHope: 2/6\n**Current Level**: 1\n"
BLOCK = (
    "## Bear (Minor)\n**Difficulty**: {}\n**Stress Threshold**: 3\n### Keywords\n- Hide (+1)\n{}"
)


def test_a_keyword_heading_with_no_modifier_is_guessed_aloud():
    found = read(SHEET.format("Ana", "### Wits"), "ana.md")
    assert [(k.name, k.modifier) for k in found.creatures[0].keywords] == [
        ("Sword", 2),
        ("Wits", 1),
    ]
    assert "guessed +1" in found.problems[0].cause


@pytest.mark.parametrize("title", ["Character Sheet: Ana", "Ana – Character Sheet"])
def test_the_words_character_sheet_are_no_part_of_the_name(title):
    assert read(SHEET.format(title, ""), "ana.md").creatures[0].name == "Ana"


def test_a_nested_bullet_is_a_note_and_not_a_keyword():
    (bear,) = read(BLOCK.format(12, "  - gives (+1) in the dark"), "bear.md").creatures
    assert ([each.name for each in bear.keywords], "in the dark" in bear.notes) == (["Hide"], True)


@pytest.mark.parametrize(
    ("written", "number"), [("Hard (17)", 17), ("routine", 10), ("Hard (16)", 16)]
)
def test_a_difficulty_may_go_by_its_name(written, number):
    assert read(BLOCK.format(written, ""), "bear.md").creatures[0].difficulty == number


def test_all_that_one_summons_names_is_brought_in():
    summoned = effects_in("Summons two wolves and a bear.")
    assert [(each.count, each.name) for each in summoned] == [(2, "Wolf"), (1, "Bear")]

"""What cannot be read is named, and what is guessed is announced."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tracker.errors import InputError
from tracker.games.apocrypha.formats.reading.document import read
from tracker.games.apocrypha.formats.reading.effects import effects_in

EEL = """## Eel (Standard)
**Difficulty**: 15
**Stress Threshold**: 5 (Current: 1)
### Keywords
- Slick (+2) [Stress: 1]
- Long (+1)
### Fear Abilities
- **Coil**: It grips. (Cost: 2 Fear)
"""
CRAB = "## Crab (Minor)\nDifficulty: 10\nStress Threshold: 2\n- Sideways (+1)\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (" (Standard)\n**Difficulty**: 15", "", 1, "Difficulty is missing"),
        ("**Stress Threshold**: 5 (Current: 1)", "", 1, "Stress Threshold is missing"),
        (" 15", "", 2, "Difficulty must be a whole number, and it is missing"),
        ("15", "steep", 2, "not “steep”"),
        ("15", "15.5", 2, "not “15.5”"),
        ("15", "14-17", 2, "not “14-17”"),
        ("15", "2d6", 2, "not “2d6”"),
        ("15", "-15", 1, "difficulty: -15 is below"),
        pytest.param("15", "9" * 5000, 2, "whole number", id="endless number"),
        ("15", "[10-20]", 2, "placeholder"),
        (": 5", ": 0", 1, "threshold: 0 is below"),
        ("Eel (Standard)", "[Adversary Name] ([Tier])", 1, "unfilled template"),
        ("## Eel (Standard)", "", 2, "no name"),
        pytest.param("Eel", "E" * 201, 1, "at most 200 characters", id="long name"),
        pytest.param("It grips.", "x" * 100_001, 1, "at most 100,000", id="long text"),
    ],
)
def test_a_broken_block_is_named_and_the_rest_comes_in(paste, old, new, line, cause):
    found = paste(EEL.replace(old, new) + CRAB)
    (problem,) = found.problems
    assert [each.name for each in found.creatures] == ["Crab"]
    assert problem.line == line
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("old", "new", "said", "holds"),
    [
        ("(Standard)", "", "guessed standard", lambda eel: eel.tier == "standard"),
        ("**Difficulty**: 15", "", "took 15", lambda eel: eel.difficulty == 15),
        ("(Standard)", "(Minor)", "one pool", lambda eel: eel.pooled_stress == 1),
        ("Current: 1", "Current: 4", "larger total, 4", lambda eel: eel.stress == 4),
        ("Current: 1", "Current: 0", "larger total, 1", lambda eel: eel.stress == 1),
        ("Current: 1", "Current: 8", "8 is taken as 5", lambda eel: eel.stress == 5),
        ("Current: 1", "Current: some", "“some”", lambda eel: eel.stress == 1),
        ("Stress: 1", "Stress: 4", "at most 3", lambda eel: eel.pooled_stress == 1),
        ("Long (+1)", "Long", "guessed +1", lambda eel: eel.keywords[1].modifier == 1),
        ("Long (+1)", "slick (+1)", "twice", lambda eel: len(eel.keywords) == 1),
        ("Long (+1)", "[Keyword] (+1)", "placeholder", lambda eel: len(eel.keywords) == 1),
        ("(Cost: 2 Fear)", "", "guessed 1 Fear", lambda eel: eel.abilities[0].cost == 1),
        ("2 Fear", "2-3 Fear", "no clear cost", lambda eel: eel.abilities[0].cost == 1),
        ("15", "15\nDifficulty: 17", "second Difficulty", lambda eel: eel.difficulty == 15),
    ],
)
def test_a_guess_about_an_adversary_is_announced(paste, old, new, said, holds):
    found = paste(EEL.replace(old, new))
    assert any(said in problem.cause for problem in found.problems)
    assert holds(found.creatures[0])


@pytest.mark.parametrize(
    ("old", "new", "said", "holds"),
    [
        ("Hope: 4/6", "", "Hope is missing", lambda zoe: zoe.hope == 1),
        ("4/6", "9/6", "9 is taken as 6", lambda zoe: zoe.hope == 6),
        ("**Current Level**: 2", "", "Level is missing", lambda zoe: zoe.level == 1),
        ("Stress: light]", "Stress: 2]", "light or deep", lambda zoe: not zoe.keywords[0].marks),
        ("Fairs (+1)", "Fairs", "guessed +1", lambda zoe: zoe.keywords[2].excludes == "In church"),
    ],
)
def test_a_guess_about_a_character_is_announced(paste, sheet, old, new, said, holds):
    found = paste(sheet.replace(old, new))
    (problem,) = found.problems
    assert said in problem.cause
    assert holds(found.creatures[0])


def test_a_commented_out_block_is_not_read_and_line_numbers_hold(paste):
    with pytest.raises(InputError, match=r"^Pasted text, line 7: Eel is skipped"):
        paste(f"<!--\n{CRAB}-->\n## Eel (Minor)")


def test_advice_under_another_heading_is_kept_as_notes(paste):
    advice = "### Tactics\n- Open with Coil (Cost: 2 Fear)\n- Slick (+2) [Stress: 3]\nStress: 3/5"
    found = paste(EEL + advice)
    assert found.creatures[0].but(notes="") == paste(EEL).creatures[0]
    assert found.creatures[0].notes == advice.removeprefix("### ")
    assert not found.problems


def test_a_whole_block_within_notes_is_a_creature_and_a_mention_is_not(paste):
    found = paste(f"{EEL}### GM Notes\n#### Elver (Minor)\nToo small to fight.\n##{CRAB}")
    assert [each.name for each in found.creatures] == ["Eel", "Crab"]
    assert found.creatures[0].notes == "Elver (Minor)\nToo small to fight."
    assert not found.problems


RUNS = ["(", "[", "*a ", "_", "\\", " ", "|", "1", "+1 ", "(+1", "<!--", "cost ", "a minor ", "- "]


@pytest.mark.parametrize("run", RUNS)
def test_a_very_long_line_is_got_through(run):
    """A pattern that backtracked would not finish."""
    line = run * (200_000 // len(run)) + "x"
    found = read(f"{EEL}- {line}\n{CRAB}".replace("- Long", f"- {line}\n- Long"), "long.md")
    assert found.problems


PIECES = ["\n", "\n\n", "# ", "### ", "- ", "**", "|", ":", "(", ")", "[", "]", "\\", "\t", "<!--"]
PIECES += ["Keywords", "GM Notes", "Fear Abilities", "Progression Log", "Difficulty: ", "Hope: "]
PIECES += ["Threshold: ", "Stress: ", "Origin: ", " (Minor)", " (mınor)", " (+2)", "(Cost: 1 Fear)"]
PIECES += ["Keyword | Base | Stress", "0", "7", "-3", "٣", "²", "1000", "/", "●", "Eel", "Name: "]
NOISE = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join)


def assert_read_or_clearly_refused(paste, text):
    try:
        causes = [str(problem) for problem in paste(text).problems]
    except InputError as error:
        causes = str(error).split("\n")
    assert all(cause.startswith("Pasted text") or "more problem" in cause for cause in causes)
    assert all(len(cause) < 400 for cause in causes)


@settings(max_examples=200)
@given(text=NOISE)
def test_generated_text_gives_nothing_worse_than_a_clear_error(paste, text):
    assert_read_or_clearly_refused(paste, text)


@settings(max_examples=200)
@given(edits=st.lists(st.tuples(st.integers(0, 2500), st.integers(0, 30), NOISE), max_size=5))
def test_mutated_files_give_nothing_worse_than_a_clear_error(paste, bestiary, sheet, edits):
    text = bestiary + sheet
    for place, cut, noise in edits:
        text = text[:place] + noise + text[place + cut :]
    assert_read_or_clearly_refused(paste, text)


WORDS = "inflict light deep lıght stress on keywords and or 2 0 999 a fıve removes all from allies"
WORDS += " itself summons minor s of ( ) threshold keywords: +1 +500 , ."


@settings(max_examples=200)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=20).map(" ".join))
def test_any_ability_text_gives_effects_that_can_be_shown(text):
    assert all(str(effect) for effect in effects_in(text))

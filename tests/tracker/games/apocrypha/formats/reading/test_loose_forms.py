"""However a file was typed, saved or copied, it gives what the clean file gives."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tracker.formats.markdown_writing import inline
from tracker.games.apocrypha.formats.describe import describe


def replacing(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def rendered(text):
    text = re.sub(r"^(#+ |- |---$|\|-.*)|\*|<!--.*-->", "", text, flags=re.MULTILINE)
    return re.sub(r"^\| | \|$", "", text, flags=re.MULTILINE).replace(" | ", "\t")


FORMS = {
    "another heading level": replacing("^#", "###"),
    "one heading level": replacing("^#+", "##"),
    "bold for headings": replacing("^#+ (.*)", r"**\1**"),
    "no headings": replacing("^#+ ", ""),
    "colons after sections": replacing("(Keywords|Abilities|Notes)$", r"\1:"),
    "colon inside the bold": replacing(r"\*\*:", ":**"),
    "bulleted fields": replacing(r"^(?=\*\*(Diff|Stress|Orig|Appl|Does|Curr))", "- "),
    "no bold": replacing(r"\*", ""),
    "underscores": replacing(r"\*", "_"),
    "copied from a page": rendered,
    "bare modifiers": replacing(r"\(([-+]\d)\)", r"\1"),
    "stress in round brackets": replacing(r"\[(Stress.*)\]", r"(\1)"),
    "star bullets": replacing("^- ", "* "),
    "plus bullets": replacing("^- ", "+ "),
    "numbers": replacing("^- ", "1. "),
    "typeset bullets": replacing("^- ", "•\t"),
    "escaped punctuation": replacing(r"[\[\]()]|\+(?=\d)", r"\\\g<0>"),
    "typographic minus": replacing(r"-(?=\d)", "−"),
    "dash for minus": replacing(r"-(?=1\)| \[)", "–"),
    "typographic quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text).replace("'", "’"),
    "closed headings": replacing("^(#+) (.*)", r"\1 \2 \1"),
    "no blank lines": replacing(r"\n+", "\n"),
    "blank lines everywhere": replacing(r"\n", "\n\n"),
    "prose above": lambda text: "My notes\n\nWritten on the train. Mind the gaps!\n\n" + text,
    "indented": replacing("^", "    "),
    "quoted": replacing("^", "> "),
    "fenced": lambda text: f"```markdown\n{text}\n```\n",
    "trailing spaces": replacing("$", " \t"),
    "upper case": str.upper,
    "lower case": str.lower,
    "non-breaking spaces": replacing(" ", "\xa0"),
    "CRLF": replacing(r"\n", "\r\n"),
}


def gist(value):
    """All but the case, and the notes, whose layout is the writer's own."""
    if isinstance(value, dict):
        return {key: gist(each) for key, each in value.items() if key != "notes"}
    if isinstance(value, list):
        return [gist(each) for each in value]
    return value.lower() if isinstance(value, str) else value


def result(found):
    return gist([describe(each) for each in found.creatures]), found.problems


@pytest.fixture(scope="module")
def both(bestiary, sheet):
    return "\n".join([bestiary, sheet, bestiary.replace("Wasps", "Bees").partition("## Gossip")[0]])


@pytest.mark.parametrize("form", FORMS)
def test_our_files_in_each_form(paste, form, bestiary, sheet, both):
    for text in (bestiary, sheet, both):
        assert result(paste(FORMS[form](text))) == result(paste(text))


@pytest.mark.parametrize("form", FORMS)
def test_the_samples_in_each_form(paste, form, shared):
    folder = shared / "samples/apocrypha"
    paths = [*folder.glob("published/*.md"), folder / "adventure/world.md"]
    for text in (path.read_text(encoding="utf-8") for path in paths):
        assert result(paste(FORMS[form](text))) == result(paste(text))


@settings(max_examples=150)
@given(chosen=st.sets(st.sampled_from(list(FORMS)), min_size=2, max_size=4))
def test_forms_combine(paste, both, chosen):
    text = both
    for name, form in FORMS.items():
        text = form(text) if name in chosen else text
    assert result(paste(text)) == result(paste(both))


EEL = "## Eel (Standard)\nDifficulty: 15\nStress Threshold: 5\nKeywords\n{}\n"
LISTED = "- Slick (+2) [Stress: 1]\n- Long (+1)"


@pytest.mark.parametrize(
    "keywords",
    [
        "| Keyword | Base | Stress | Effective |\n|-|-|-|-|\n|Slick|+2|1|+1|\n|Long|+1|-|+1|",
        "Keyword | Stress | Modifier\n--- | --- | ---\n**Slick** | 1 | 2\nLong | 0 | 1",
        "Keyword\tBase\tStress\nSlick\t+2\t1\nLong\t+1\t",
        "Keyword Base Stress Effective\nSlick +2 1 +1\nLong +1 0 +1",
        "- Slick (+2, stress 1)\n- Long (1)",
        "- **Slick**: +2 Stress: 1\n- Long — +1",
        "- Slick (+2)\n  - Stress: 1\n- Long (+1)",
        "Keywords: Slick +2 [Stress: 1], Long (+1)",
    ],
)
def test_other_ways_to_list_keywords(paste, keywords):
    assert paste(EEL.format(keywords)) == paste(EEL.format(LISTED))


@pytest.mark.parametrize(
    "head",
    [
        "## Eel — Standard\nDifficulty 15\nThreshold 5",
        "Eel (Standard Adversary)\n**Difficulty**: 15 | **Stress Threshold**: 5",
        "## Eel\nTier: Standard\nDC: 15\nTotal Stress: 1 / 5",
        "Eel (Standard)\n===\n### Difficulty\n15\n### Stress Threshold\n5",
        "# A creature\n**Name**: Eel\nTier: standard\nDifficulty: 15\nThreshold: 5",
    ],
)
def test_other_ways_to_give_the_figures(paste, head):
    assert paste(f"{head}\n{LISTED}") == paste(EEL.format(LISTED))


@pytest.mark.parametrize(
    "ability",
    [
        "- **Coil** (Cost: 2 Fear): It grips. Inflict light stress.",
        "- **Coil** — It grips. Inflict light stress. [2 Fear]",
        "- Coil: It grips. Inflict light stress. **Cost**: 2 Fear",
        "- **Coil**: It grips. Inflict\n  light stress.\n  (Cost: 2 Fear)",
        "- **Coil**: It grips. Inflict light stress. (Cost:\n2 Fear)",
        "Coil: It grips. Inflict\nlight stress. (Cost: 2)",
        "#### Coil (2 Fear)\n\nIt grips. Inflict light stress.",
    ],
)
def test_other_ways_to_write_an_ability(paste, ability):
    block = EEL.format(LISTED) + "### Fear Abilities\n"
    clean = "- **Coil**: It grips. Inflict light stress. (Cost: 2 Fear)"
    assert paste(block + ability) == paste(block + clean)


@pytest.mark.parametrize("hope", ["●●●●○○ (4/6)", "●●●●○○", "4 of 6", "4"])
def test_other_ways_to_write_hope(paste, sheet, hope):
    assert paste(sheet.replace("4/6", hope)) == paste(sheet)


NAMES = ["<b>Bo</b>", "Salt & Iron", "&amp;", 'D\'Arc "Red"', "a|b", "# x", "../x", "CON", "龍"]
NAMES += ["ليلى", "👩‍🚀", "W" * 200, "snake_case_name", "2 * 3", "C#", r"a\b", "Mk (II)", "Mr. X"]


@pytest.mark.parametrize(
    ("name", "written"),
    [(name, written) for name in NAMES for written in sorted({name, inline(name)})]
    + [(name, inline(name)) for name in ("*Star*", "__init__", "x #", "<!-- x -->", "a\\*b")],
)
def test_names_stay_as_typed(paste, name, written):
    found = paste(
        f"## {written} (Minor)\nDifficulty: 12\nThreshold: 2\n### Keywords\n- {written} (+1)\n"
        f"### Fear Abilities\n- **{written}**: {written} (Cost: 1 Fear)\n"
        f"# {written}\n| Keyword | Base |\n| {written} | +2 |\n\nHope: 1\nLevel: 1"
    )
    foe, hero = found.creatures
    (ability,) = foe.abilities
    assert {foe.name, foe.keywords[0].name, ability.name, ability.text} == {name}
    assert {hero.name, hero.keywords[0].name} == {name}
    assert not found.problems

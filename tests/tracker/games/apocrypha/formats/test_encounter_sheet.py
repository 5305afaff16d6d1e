import re

from markdown_it import MarkdownIt

from tests.support.evening import Evening, adversary, character, fight
from tracker.commands.encounters import DescribeEncounter, SetPosition
from tracker.games.apocrypha.formats.encounter_sheet import encounter_sheet
from tracker.games.apocrypha.model.ability import Ability

SECTIONS = ["Environment", "Fear Pool", "Player State", "Adversaries", "Combat Log", "Aftermath"]


def sections(evening):
    _, *parts = re.split(r"^## (.+)$", encounter_sheet(evening.now, evening.log), flags=re.M)
    assert parts[::2] == SECTIONS
    return dict(zip(SECTIONS, map(str.strip, parts[1::2]), strict=True))


def test_the_environment():
    evening = fight()
    evening.run(DescribeEncounter("location", "Salt & Iron Yard"))
    evening.run(DescribeEncounter("objective", "Hold the weir"))
    assert sections(evening)["Environment"] == (
        "**Location**: Salt & Iron Yard\n\n**Objective**: Hold the weir"
    )


def test_the_fear_pool_lists_only_what_fear_was_spent_on():
    evening = fight("light tamsin spear: it cracks", "clear tamsin spear", fear=4)
    assert sections(evening)["Fear Pool"].splitlines() == [
        "Fear: ●●●○○○○○○○○○ (3/12)",
        "",
        "**Spending Log**:",
        "",
        "| Spent On | Cost | Effect | Remaining |",
        "|----------|------|--------|-----------|",
        "| Light stress: Tamsin Reed | 1 | it cracks; Tamsin Reed: Boar Spear +2 → +1 | 3 |",
    ]


def test_a_character():
    evening = fight("light emile silver free", "deep emile silver free", "deep emile lamp free")
    evening.run(SetPosition(evening.emile.id, "on the roof"))
    assert sections(evening)["Player State"].endswith(
        "### Émile Dray\n\n"
        "**Position**: on the roof\n\n"
        "| Keyword | Base | Stress | Effective |\n"
        "|---------|------|--------|-----------|\n"
        "| Silver Tongue | +2 | light, deep | -1 |\n"
        "| Keeps the Lamp | +1 | deep | -1 |\n\n"
        "Hope: ●●○○○○ (2/6)\n\n"
        "**In crisis**"
    )


def test_the_adversaries():
    text = sections(fight("stress hound 3", "stress rat 2 3", "hide knight"))["Adversaries"]
    _, knight, hound, _, rat = text.split("### ")
    assert "**Hidden from the players**" in knight
    assert "- The gate falls (Cost: 1 Fear)" in knight
    assert hound.startswith("Mire Hound (Standard)")
    assert "| Wet Fangs | +2 | 3 | -1 |" in hound
    assert hound.endswith("**Total Stress**: 3 / 5\n\n")
    assert rat.startswith("Barge Rat 2 (Minor)")
    assert rat.endswith("**Total Stress**: 3 / 3\n\n**Status**: defeated")


def test_the_log_is_the_whole_evening_with_notes_and_values():
    evening = Evening()
    evening.say("note it rains", "tamsin dc 10 9 4")
    assert sections(evening)["Combat Log"].splitlines() == [
        "1. Note",
        "   - it rains",
        "2. Success with Hope: Tamsin Reed",
        "   - 9 + 4 + 0 = 13 against 10",
        "   - Tamsin Reed: Hope 2 → 3",
    ]


def test_the_aftermath_shows_between_fights_only():
    evening = fight("stress hound 2", "fate hound retreated", "end objective: The mill burns.")
    between = sections(evening)
    assert between["Environment"] == "No encounter is running."
    assert "### Tamsin Reed" in between["Player State"]
    for part in "objective was reached", "| Mire Hound | retreated | 2 / 5 |", "The mill burns.":
        assert part in between["Aftermath"]
    evening.say("start Next")
    assert sections(evening)["Aftermath"] == "Nothing yet."


def test_no_text_of_the_users_changes_the_structure():
    def tags(text):
        foe = adversary(f"Foe {text}", keywords={text: 1})
        foe = foe.but(abilities=[Ability(name=f"Go {text}", text=text, cost=1)])
        evening = Evening(character(f"Ada {text}", {f"Key {text}": 1}), foe, fear=3)
        evening.say(f"start {text}", "add foe", f"note {text}", f"light ada key: {text}")
        evening.run(DescribeEncounter("features", text))
        evening.run(SetPosition(evening.now.party[0].id, text))
        during = encounter_sheet(evening.now, evening.log)
        evening.say(f"end: {text}")
        sheets = during + "\n" + encounter_sheet(evening.now, evening.log)
        return re.findall(r"<[^>]+>", MarkdownIt().enable("table").render(sheets))

    assert tags("# <b>*a*</b> | [b](c) `d`\n- e\n## Aftermath") == tags("one\ntwo\nthree")

"""Each worked example of the shipped rulesets, in the window."""

import pytest
from msgspec.structs import replace

from tests.support.custom import Table
from tracker.games import load_game
from tracker.games.custom.commands.rolling import MakeRoll

FATE, FORGED = "fate-condensed", "forged-in-the-dark"
SIX_SHIFTS = "set ada physical 2; hurt ada 6; absorb ada"
RESIST = "vey resist prowess level 2 1 4"
EXAMPLES = [
    ("srd5", "set ilse temp 5; hurt ilse 17 fire", "takes 8 fire"),
    ("srd5", "set tobin hp 4; hurt tobin 18", "Unconscious"),
    ("srd5", "set tobin hp 4; hurt tobin 19", "dead"),
    ("srd5", "hurt tobin 15; tobin death 12; tobin death 1; tobin death 9", "dead"),
    (FATE, "ada attack vs purser dc 1 1 1 -1 0", "Hit with style"),
    (FATE, f"{SIX_SHIFTS} moderate: Ribs", "Physical 2 → 4"),
    (FATE, f"{SIX_SHIFTS} severe: Ribs", "fills a slot: Severe"),
    (
        FATE,
        "set ada physical 3; injure ada moderate: A; injure ada severe: B; hurt ada 4",
        "taken out",
    ),
    (FORGED, "vey action skirmish vs night watch 2 4 5", "Partial success"),
    (FORGED, RESIST, "Stress 0 → 2"),
    (FORGED, f"hurt vey 1: Cut; hurt vey 1: Sore; {RESIST}", "fills a slot: Level 2"),
    (FORGED, "vey action attune 6 3", "Bad outcome"),
    ("dungeon-world", "brannoc melee vs barrow rat 1 4 3 6", "must roll: Attack"),
]


def throw_in_the_tray(gm, roll):
    draft = gm.workspace.table.draft
    draft.aim(replace(roll, faces=()))
    for face in roll.faces:
        gm.type("-0+"[face + 1] if draft.dice.awaited[0].fudge else str(face))
        if draft.dice.typing is not None:
            gm.press("Space")
    gm.press("Return")


@pytest.mark.parametrize(("ruleset", "lines", "told"), EXAMPLES)
def test_the_quick_line_and_the_tray_give_the_worked_result(launch, ruleset, lines, told):
    gm = launch(load_game(ruleset).sample())
    table = Table(ruleset, gm.now)
    for line in lines.split("; "):
        if isinstance(command := table.parse(line), MakeRoll):
            throw_in_the_tray(gm, command)
        else:
            gm.line(line)
        table.do(line)
    assert told in str(gm.log[-1])
    assert gm.now == table.now


@pytest.mark.parametrize(
    ("ruleset", "line", "shares"),
    [
        (FATE, "ada overcome dc 0", ["23%"]),  # 19 ties in 81
        (FORGED, "vey action prowl", ["3%", "28%", "44%", "25%"]),  # 1, 10, 16 and 9 in 36
        ("dungeon-world", "brannoc move str", ["28%", "44%"]),
    ],
)
def test_the_tray_shows_the_worked_odds(launch, ruleset, line, shares):
    gm = launch(load_game(ruleset).sample())
    gm.workspace.table.draft.aim(Table(ruleset, gm.now).parse(line))
    assert set(shares) <= set(gm.region("Particulars").tip.split())

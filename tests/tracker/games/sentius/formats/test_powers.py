import pytest

from tracker.games.sentius.model.creature import UsageDie

HEAD = "## Adept\nKind: enemy\nAbilities: Willpower 6, Presence 0, Reasoning 8, Intuition 4\n"
SCORCH = "Scorch; Psychic; Expert; cost 14; range 12; resist Moderate; wound 3 Burning"


def read(game, *lines):
    found = game.read(HEAD + "\n".join(lines), "adept.md")
    return found.creatures[0], [(each.line, each.cause) for each in found.problems]


def test_pools_follow_the_abilities_unless_their_dice_are_given(game):
    adept, problems = read(game, "Pools: Psychic, Mana", "Pool: Faith d4/d12")
    assert game.describe(adept)["pools"] == [
        {"name": "Psychic", "value": 6, "max": 6},
        {"name": "Mana", "value": 10, "max": 10},
        {"name": "Faith", "value": 4, "max": 12},
    ]
    assert not problems


@pytest.mark.parametrize(
    ("cost", "actions", "checks"), [(6, 1, 1), (7, 2, 1), (12, 2, 1), (13, 3, 2)]
)
def test_the_cost_gives_the_actions_and_pool_checks(game, cost, actions, checks):
    (power,) = read(game, f"Power: Any; Mana; Expert; cost {cost}; mend")[0].powers
    assert (power.actions, power.pool_checks) == (actions, checks)


@pytest.mark.parametrize(
    "typed",
    [
        "**Power:** Scorch;psychic;expert;Cost 14;Range 12 Units;Resist moderate;Wound 3 burning.",
        "• Power: Scorch, Psychic, Expert, cost 14, range 12, resist Moderate, wound 3, Burning",
        "Power: Scorch;  Psychic; d6+6; resist: Moderate; range: 12; cost: 14; wounds 3 Burning",
        "Power: Scorch; Psychic; Expert; cost 14; wound 3 Burning; range 12; resist Moderate.",
    ],
)
def test_a_power_as_people_type_it(game, typed):
    assert read(game, "Pool: psychic D6", typed) == read(
        game, "Pool: Psychic d6", f"Power: {SCORCH}"
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Pool: Void d6", "is not psychic, mana or faith"),
        ("Pool: Mana d7", '"d7" is not'),
        ("Pools: Mana, Mana", "used twice"),
        ("Power: A; Mana; Expert; cost 3; narrative x, B; Mana; Expert; cost 6; mend", "own"),
        ("Power: Zap", "a power is a name"),
        ("Power: Zap; Mana; Expert; range 3; heal 1", "needs its cost"),
        ("Power: Zap; Mana; Expert; cost 3; cost 4; heal 1", "given twice"),
        ("Power: Zap; Mana; Expert; cost 3; wound 3 Area", '"Area" is not'),
        ("Power: Zap; Mana; Expert; cost 3; condition Burning 2", '"Burning" is not'),
        ("Power: Zap; Mana; Expert; cost 3; heal 1; mend", "one effect comes last"),
    ],
)
def test_a_bad_line_is_skipped_with_its_cause(game, line, cause):
    adept, [(number, said)] = read(game, line)
    assert (number, adept.powers, adept.casting_pools) == (4, (), [])
    assert cause in said


def test_a_power_brings_its_pool_and_says_so(game):
    adept, [(_, said)] = read(game, f"Power: {SCORCH}")
    assert adept.most(UsageDie.PSYCHIC) == 6
    assert 'no "Pool: Psychic" line' in said


def test_what_is_written_reads_back_the_same(game):
    adept, problems = read(
        game,
        *("Pool: Psychic d2/d8", "Pool: Faith", "Augments: 2", "Conditions: Blind 2 (timed)"),
        *(f"Power: {SCORCH}", "Power: Mend; Faith; Expert; cost 6; narrative hums; heal 1, maybe"),
        "Weapon: Grenades x3",
    )
    assert not problems
    assert game.read(game.text_of(adept), "").creatures == (adept,)
    assert [each["name"] for each in game.describe(adept)["powers"]] == ["Scorch", "Mend"]
    assert adept.readings()["Grenade count"] == "3"


@pytest.mark.parametrize(
    ("ending", "text", "reach"),
    [("; range 12", "hums", 12), ("; range is no bar", "hums; range is no bar", 0)],
)
def test_a_figure_after_a_narrative_is_not_taken_for_its_text(game, ending, text, reach):
    (power,) = read(game, f"Power: Omen; Faith; Expert; cost 6; narrative hums{ending}")[0].powers
    assert (power.effect.text, power.range) == (text, reach)

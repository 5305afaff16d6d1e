from collections import Counter
from fractions import Fraction

import pytest

from tracker.dice.formula import parse_formula
from tracker.dice.odds import odds, outcome_odds
from tracker.dice.rolling import Dice, DiceError, Die, NeedsDice

VALUES = {
    "dex": 2,
    "target.ac": 13,
    "rating": 3,
    "wis": -1,
    "defence": 4,
    "dc": 12,
    "x": 5,
    "effect": "Great",
    "resists": ("Fire", "cold"),
    "index": 7,
    "order": 1,
    "notes": 0,
}


def evaluated(text, *faces, **more):
    return parse_formula(text).evaluate(VALUES | more, Dice(faces))


@pytest.mark.parametrize(
    ("text", "faces", "number"),
    [
        ("1 + 2 * 3 - 4", [], 3),
        ("(7 - 10) / 2", [], -2),
        ("d20 + dex >= target.ac", [11], 1),
        ("d20 + wis >= dc", [12], 0),
        ("defence + index + order + notes + x", [], 17),
        ("max(10, min(30, 17 / 2))", [], 10),
        ("abs(wis)", [], 1),
        ("dex > 1 and not (wis > 0) or (d6 > 9)", [], 1),
        ("1 if dex < 0 else 2 if dex = 2 else d6", [], 2),
        ('effect == "great"', [], 1),
        ("'fire' in resists and 'acid' not in resists", [], 1),
        ("count(resists)", [], 2),
        ("highest((rating)d6)", [2, 5, 4], 5),
        ("highest((wis)d6)", [], 0),
        ("lowest(3d6, 2)", [2, 5, 4], 6),
        ("count(4d6, 6)", [6, 1, 6, 5], 2),
        ("count(4d6 >= dex + 3)", [6, 1, 6, 5], 3),
        ("(dex)d(defence)kh1 + 4dF", [1, 4, -1, 0, 1, 1], 5),
    ],
)
def test_values(text, faces, number):
    result = evaluated(text, *faces)
    assert (result.number, result.faces) == (number, tuple(faces))


def test_names_are_listed_once_in_order():
    formula = parse_formula("(rating)d6 + max(dex, target.ac) + dex")
    assert formula.names == ("rating", "dex", "target.ac")


def test_thrown_dice_can_be_named_and_read():
    action = evaluated("(rating)d6 if rating else 2d6kl1", 6, 2, 6).value
    assert evaluated("count(action, 6) * 100 + action", action=action).number == 214


def test_it_asks_for_its_dice_by_purpose():
    with pytest.raises(NeedsDice) as needed:
        parse_formula("2d6").evaluate({}, Dice([1]), purpose="damage")
    assert needed.value.dice == (Die(6, "damage"),)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" ", "empty"),
        ("dex wis", 'missing before "wis"'),
        ("luck", '"luck" has no value'),
        ("maxx(1, 2)", 'Did you mean "max"'),
        ("min(1)", "cannot take 1"),
        ("(1 + 2", "not closed"),
        ("2 ** 3", "cannot be read"),
        ("1 / notes", "divides by zero"),
        ("effect + 1", "not a number"),
        ("highest(dex)", "reads a group of dice"),
        ("(target.ac * 10)d6", "1 to 100 dice, not 130"),
        ("999999999 * 999999999", "A product is at most"),
        ("1+" * 500 + "1", "at most 1,000 characters"),
        ("(" * 31 + "1" + ")" * 31, "at most 30 deep"),
        ("-" * 999 + "1", "at most 30 deep"),
    ],
)
def test_a_refusal_names_its_cause(text, reason):
    with pytest.raises(DiceError, match=reason):
        evaluated(text)


def test_formulas_at_the_limits_are_read():
    assert evaluated("1+" * 499 + "11").number == 510
    assert evaluated("(1+1*" * 30 + "1" + ")" * 30).number == 31


def every_throw(formula, faces=(), chance=Fraction(1)):
    try:
        return Counter({formula.evaluate(VALUES, Dice(faces)).number: chance})
    except NeedsDice as needed:
        die = needed.dice[0]
    sides = range(die.least, die.most + 1)
    return sum((every_throw(formula, (*faces, f), chance / len(sides)) for f in sides), Counter())


@pytest.mark.parametrize(
    "text",
    [
        "d20 + dex >= target.ac",
        "(d3)d4 - d(d2 + 1)",
        "2d4 if d6 > 4 else d3 * 2",
        "d2 = 1 or d3 = 1 and 2 in 2d3",
        "highest(3d4, d2) - lowest(3dF)",
        "count(3d4kh2 >= d3) + count(2d3)",
        "max(d4, d6, 3) / d2",
        "2d3!",
        "2d3!kh1",
        "2d3!cs>=2",
        "2d2!kl1cs>3",
    ],
)
def test_odds_agree_with_rolling_every_throw(text):
    formula = parse_formula(text)
    counted = odds(formula.tree, VALUES)
    assert {total: Fraction(n, counted.throws) for total, n in counted.ways} == every_throw(formula)


def test_outcomes_that_read_one_group_several_times():
    outcome = parse_formula(
        "'critical' if count(action, 6) > 1 else 'full' if highest(action) = 6 "
        "else 'partial' if highest(action) > 3 else 'bad'"
    )
    groups = {"action": parse_formula("(dex)d6")}
    chances = outcome_odds(groups, VALUES, lambda thrown: outcome.evaluate(thrown).value)
    in_36 = {name: chance * 36 for name, chance in chances.items()}
    assert in_36 == {"bad": 9, "partial": 16, "full": 10, "critical": 1}

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.dice.notation import parse_dice
from tracker.dice.rolling import Dice, DiceError


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+3", [4, 5], 12),
        (" 2D6 + 3 − 1 ", [4, 5], 11),
        ("d%", [100], 100),
        ("4d6kh3", [1, 6, 3, 4], 13),
        ("4d6k3", [1, 6, 3, 4], 13),
        ("2d20kl", [17, 4], 4),
        ("10-d4", [3], 7),
        ("-d4+d8", [3, 1], -2),
    ],
)
def test_totals(text, faces, total):
    assert parse_dice(text).roll(Dice(faces)).total == total


@pytest.mark.parametrize("link", [">=", "≥", "vs", "dc"])
def test_a_threshold_is_met_by_an_equal_total(link):
    expression = parse_dice(f"d20+2 {link} 14")
    assert str(expression.roll(Dice([12]))) == "[12] + 2 = 14 against 14: met"
    assert str(expression.roll(Dice([11]))) == "[11] + 2 = 13 against 14: not met"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no dice"),
        ("7", "no dice"),
        ("2d6 d4", '"d4" cannot be read'),
        ("2d6+", "cannot be read"),
        ("0d6", "1 to 100 dice, not 0"),
        ("101d6", "1 to 100 dice, not 101"),
        ("d1", "2 to 1,000 sides, not 1"),
        ("d1001", "not 1,001"),
        ("2d6kh3", "keep 1 to 2, not 3"),
        ("+".join(["d6"] * 21), "1 to 20 groups of dice, not 21"),
        ("d6+9999999999", "at most 1,000,000,000"),
    ],
)
def test_a_refusal_names_its_cause(text, reason):
    with pytest.raises(DiceError, match=reason):
        parse_dice(text)


def test_the_largest_roll_is_accepted():
    assert len(parse_dice("+".join(["100d1000"] * 20)).dice) == 2000


@given(st.from_regex(r"-?[1-9]?d[2-9]0?(k[hl]1)?([+-]d[468])?([+-][1-9])?(>=-?9)?", fullmatch=True))
def test_what_is_printed_reads_back(text):
    assert parse_dice(str(parse_dice(text))) == parse_dice(text)

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.dice.notation import parse_dice
from tracker.dice.odds import odds
from tracker.dice.rolling import Dice, DiceError, random_source

GROUP = r"[23]d[234F](k[hl][12]|d[hl]1)?(cs[<>]=?[12])?"


@given(st.from_regex(rf"-?{GROUP}([-+*]{GROUP})?([-+*/][1-3])?", fullmatch=True))
def test_odds_agree_with_rolling_every_throw(text):
    expression = parse_dice(text)
    throws = product(*(range(die.least, die.most + 1) for die in expression.dice))
    totals = Counter(expression.roll(Dice(faces)).total for faces in throws)
    assert odds(expression.tree).ways == tuple(sorted(totals.items()))


def test_known_figures():
    assert odds(parse_dice("2d12+2").tree).at_least(14) == Fraction(89, 144)
    assert odds(parse_dice("4d6kh3").tree).mean == Fraction(15869, 1296)


@pytest.mark.parametrize("text", ["100d6", "20d20", "4d%", "d1000", "10d10kh5", "2d%kl1"])
def test_dice_that_a_table_might_roll_are_within_the_cap(text):
    expression = parse_dice(text)
    assert odds(expression.tree).throws == expression.dice[0].sides ** len(expression.dice)


@pytest.mark.parametrize("text", ["100d1000", "100d100kh50", "+".join(["d1000"] * 20)])
def test_dice_beyond_the_cap_have_no_odds_and_still_roll(text):
    expression = parse_dice(text)
    with pytest.raises(DiceError, match="too long"):
        odds(expression.tree)
    assert expression.roll(Dice(source=random_source(1))).total >= 20

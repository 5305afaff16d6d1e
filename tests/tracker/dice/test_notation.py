import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.dice.notation import parse_dice
from tracker.dice.odds import odds
from tracker.dice.rolling import Dice, DiceError, random_source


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
        ("1d6 + -1", [4], 3),
        ("1D20+4 perception", [9], 13),
        ("2d6[fire] + 1d4 cold damage + 2 # axe 2", [1, 2, 3], 8),
        ("2W6 kobold", [1, 2], 3),
        ("２ｄ６\xa0– 1.", [1, 2], 2),
        ("4dF+1", [-1, 0, 1, 1], 2),
        ("3d6!", [6, 2, 6, 6, 1, 3], 24),
        ("d4!", [4] * 11, 44),
        ("2d6!kh1", [6, 5, 2], 8),
        ("4d6dl1", [1, 6, 3, 4], 13),
        ("4d6dh", [1, 6, 3, 4], 8),
        ("4d6 drop lowest", [1, 6, 3, 4], 13),
        ("4d6 keep the lowest 2", [1, 6, 3, 4], 4),
        ("1d10x10", [7], 70),
        ("(2d6 + 1) × 2 - (d4 - 1)", [1, 2, 3], 6),
        ("8d6/2", [1] * 7 + [2], 4),
        ("d20+5 with advantage", [3, 17], 22),
        ("1d4 + d20dis", [2, 3, 17], 5),
        ("adv 2d20", [3, 17], 17),
        ("d20 adv dis", [3], 3),
        ("d20[advantage]", [3], 3),
        ("6d10cs>=8", [8, 7, 10, 1, 9, 2], 3),
        ("count(3d6 < 3)", [1, 2, 3], 2),
        ("2d10!cs8", [10, 3, 8], 2),
        ("2d20kdc15", [3, 17], 17),
    ],
)
def test_totals(text, faces, total):
    dice = Dice(faces)
    assert (parse_dice(text).roll(dice).total, dice.drawn) == (total, faces)


@pytest.mark.parametrize(
    ("text", "faces", "said"),
    [
        ("3-d4", [1], "- [1] + 3 = 2"),
        ("(2d6[fire]+1)x2", [1, 2], "(fire [1, 2] + 1) * 2 = 8"),
        ("d% <= 45", [45], "[45] = 45 against <=45: met"),
        ("3d10>=8", [1, 2, 5], "[1, 2, 5] = 8 against 8: met"),
    ],
)
def test_a_throw_shows_its_working(text, faces, said):
    assert str(parse_dice(text).roll(Dice(faces))) == said


PIECES = re.findall(r"\S+| ", "d6 20 ! kh dl cs >= < x / ( ) [ ] + - , # F % adv if else min( 0 é")


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=12))
def test_anything_is_rolled_or_refused_clearly(text):
    with suppress(DiceError):
        expression = parse_dice(text)
        throw = expression.roll(Dice(source=random_source(1)))
        assert str(throw.total) in str(throw)
        assert throw.total in dict(odds(expression.tree).ways)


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
        ("d20 + dex", '"dex" cannot be read'),
        ("4d6 reroll ones", "put # before it"),
        ("2d6r1", '"r1" cannot be read'),
        ("5d10>7", "each die or their total"),
        ("5d10!>7", "Write 5d10!cs>7"),
        ("2d20 best", "put # before it"),
        ("1d6 x two", "put # before it"),
        ("2d6 (reroll ones)", "put # before it"),
        ("3d6 adv", "need one d20"),
        ("d6dl1", "leave nothing"),
        ("(d4)d6", "plain numbers"),
        ("2d6²", "cannot be read"),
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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/r 1d20+3", "1d20+3"),
        ("[[1d6+2]]", "1d6+2"),
        ("7 (2d6 + 1) fire", "2d6+1 # fire"),
        ("2d6 (fire) + 1d4", "2d6[fire] + 1d4"),
        ("d20+5 (advantage)", "2d20kh1+5"),
        ("d20+5, with disadvantage", "2d20kl1+5"),
        ("Sleight of hand: 1d20+4", "1d20+4 # Sleight of hand"),
        ("3d6 x 10 gp", "3d6*10 # gp"),
        ("5d10! >= 7 successes", "5d10!cs7"),
    ],
)
def test_habits_from_books_and_other_programs(typed, meant):
    assert parse_dice(typed) == parse_dice(meant)

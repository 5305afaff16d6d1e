import json

import pytest

from tracker.dice.notation import parse_dice
from tracker.dice.request import answer
from tracker.dice.rolling import Dice, DiceError


def answered(request, *faces):
    return answer(parse_dice(json.dumps(request)).roll(Dice(faces)))


def test_a_full_request():
    groups = [{"n": 1, "d": 12, "label": "hope"}, {"n": 1, "d": 12, "label": "fear"}]
    assert answered({"groups": groups, "modifier": 2, "threshold": 14}, 9, 4) == {
        "groups": [{"label": "hope", "rolls": [9]}, {"label": "fear", "rolls": [4]}],
        "modifier": 2,
        "total": 15,
        "threshold": 14,
        "met": True,
    }


def test_what_was_not_asked_is_not_answered():
    expected = {"groups": [{"rolls": [2, 5]}], "modifier": 0, "total": 7}
    assert answered({"groups": [{"n": 2, "d": 6}]}, 2, 5) == expected


def test_a_threshold_of_zero_is_still_a_threshold():
    request = {"groups": [{"n": 1, "d": 6}], "modifier": -3, "threshold": 0}
    assert answered(request, 2)["met"] is False


def test_the_answer_to_notation_accounts_for_its_total():
    assert answer(parse_dice("3d6kh2-d4").roll(Dice([2, 6, 5, 1])))["groups"] == [
        {"rolls": [2, 6, 5], "kept": [6, 5]},
        {"rolls": [1], "subtracted": True},
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"groups": ', "Invalid JSON"),
        ("[" * 1000, "Invalid JSON"),
        ("{}", "at groups"),
        ('{"groups": []}', "1 to 20 groups"),
        ('{"groups": [{"n": true, "d": 6}]}', "at groups.0.n"),
        ('{"groups": [{"n": 1, "d": 1}]}', "2 to 1,000 sides"),
        ('{"groups": [{"n": 1, "d": 6}], "modifer": 2}', "at modifer"),
    ],
)
def test_a_wrong_request_is_refused(text, reason):
    with pytest.raises(DiceError, match=reason):
        parse_dice(text)


def test_newer_notation_adds_keys_only_where_it_needs_them():
    assert answer(parse_dice("2d10cs8 x2 + 1 ward < 4").roll(Dice([8, 1]))) == {
        "groups": [{"rolls": [8, 1], "successes": 1}],
        "modifier": 1,
        "total": 3,
        "threshold": 4,
        "met": True,
        "comparison": "<",
        "working": "[8, 1] count >=8 * 2 + 1 = 3 against <4: met",
        "comment": "ward",
    }

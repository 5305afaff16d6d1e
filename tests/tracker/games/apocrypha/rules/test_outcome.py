from collections import Counter
from itertools import product

import pytest

from tests.support.evening import fight
from tracker.games.apocrypha.rules.outcome import Outcome, outcome_odds


def test_the_published_counts():
    assert [chance * 144 for chance in outcome_odds(2, 14).values()] == [41, 41, 7, 25, 25, 5]


@pytest.mark.parametrize(("modifier", "difficulty"), [(2, 14), (-2, 20), (0, 2), (0, 25)])
def test_odds_agree_with_counting_by_sums(modifier, difficulty):
    sums = [a + b for a in range(1, 13) for b in range(1, a)]
    uneven = sum(each + modifier >= difficulty for each in sums)
    doubles = sum(2 * face + modifier >= difficulty for face in range(1, 13))
    expected = [uneven, uneven, doubles, 66 - uneven, 66 - uneven, 12 - doubles]
    assert [outcome_odds(modifier, difficulty)[each] * 144 for each in Outcome] == expected


def test_all_144_throws_do_what_the_table_in_the_rules_says():
    evening, seen = fight(), Counter()
    for hope, fear in product(range(1, 13), repeat=2):
        seen[evening.say(f"tamsin spear vs knight dc 14 {hope} {fear}").title] += 1
        stress = 0 if hope + fear + 2 < 14 else 1 if fear > hope else 2
        assert evening.foe("The Rust Knight").block.stress == stress
        assert (evening.tamsin.hope, evening.now.fear) == (2 + (hope > fear), int(fear > hope))
        evening.say("undo")
    assert seen == {
        "Success with Hope": 41,
        "Success with Fear": 41,
        "Critical success": 7,
        "Failure with Hope": 25,
        "Failure with Fear": 25,
        "Critical failure": 5,
    }

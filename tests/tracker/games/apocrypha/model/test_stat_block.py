import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.evening import HOUND, KNIGHT, RAT, adversary
from tracker.games.apocrypha.model.stat_block import unusual_for_tier
from tracker.games.apocrypha.model.tiers import Tier


def points(block):
    return [each.stress for each in block.keywords]


def test_what_does_not_fit_goes_to_the_first_keyword_with_room_or_to_the_chosen_one():
    assert points(KNIGHT.stressed(7, "Old Vow")) == [3, 1, 3, 0]
    assert points(KNIGHT.stressed(4, "Old Vow", "Grim Patience")) == [0, 0, 3, 1]


def test_stress_with_no_room_anywhere_still_counts():
    block = adversary("Blob", keywords={"Oozes": 1}).stressed(5)
    assert (points(block), block.stress, block.defeated) == ([3], 5, True)


def test_a_minor_has_only_the_total():
    block = RAT.stressed(2, "Gnaws")
    assert (points(block), block.stress) == ([0, 0], 2)


def test_recovery_takes_from_the_most_stressed_keyword_point_by_point():
    block = KNIGHT.stressed(2, "Flaking Plate").stressed(3, "Old Vow")
    assert points(block.relieved(1)) == [2, 0, 2, 0]
    assert points(block.relieved(3)) == [1, 0, 1, 0]
    assert points(block.relieved(3, "Flaking Plate")) == [0, 0, 2, 0]
    assert block.relieved(None) == KNIGHT


@given(st.sampled_from([KNIGHT, HOUND, RAT, adversary("Blank")]), st.lists(st.integers(-6, 6)))
def test_the_total_is_a_plain_sum_held_between_zero_and_the_threshold(block, amounts):
    total = 0
    for amount in amounts:
        block = block.stressed(amount) if amount > 0 else block.relieved(-amount)
        total = max(0, min(block.threshold, total + amount))
        assert (block.stress, block.defeated) == (total, total == block.threshold)


def test_wounds_outlast_an_edit_of_the_block():
    survivor = HOUND.stressed(4, "Keen Nose")
    assert HOUND.but(keywords=HOUND.keywords[:1]).with_wounds_of(survivor).stress == 4
    assert HOUND.but(tier=Tier.MINOR).with_wounds_of(survivor).pooled_stress == 4
    assert HOUND.but(threshold=3).with_wounds_of(survivor).stress == 3


@pytest.mark.parametrize(("tier", "difficulty"), [("minor", 12), ("standard", 15), ("major", 18)])
def test_a_tier_has_a_default_difficulty(tier, difficulty):
    assert adversary("Nobody", Tier(tier)).difficulty == difficulty


def test_what_lies_outside_the_guidance_is_pointed_out():
    assert unusual_for_tier(KNIGHT) == []
    assert unusual_for_tier(RAT.but(difficulty=15, threshold=4)) == [
        "a difficulty of 10 to 14",
        "a threshold of 2 to 3",
    ]

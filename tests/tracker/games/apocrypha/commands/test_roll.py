import pytest
from msgspec.structs import replace

from tests.support.evening import Evening, fight
from tracker.commands.campaign import Configure
from tracker.games.apocrypha.model.attempt import Consequence, KeywordOf, Situation
from tracker.games.apocrypha.model.campaign import HouseRules
from tracker.games.apocrypha.model.character import Mark


def adjusted(evening, line, **changes):
    """A roll with the choices that the tray offers before it is applied."""
    roll = evening.parse(line)
    return evening.run(replace(roll, attempt=roll.attempt.but(**changes)))


def test_a_keyword_below_zero_is_rolled_as_a_penalty():
    receipt = Evening().say("deep tamsin owed free", "tamsin owed dc 10 6 4")
    assert (receipt.title, receipt.detail) == ("Failure with Hope", "6 + 4 - 1 = 9 against 10")


def test_a_token_gained_at_the_cap_is_lost_and_the_log_says_so():
    evening = fight("hope tamsin 6", fear=12)
    assert "The Hope is lost" in str(evening.say("tamsin dc 10 9 4"))
    assert "The Fear is lost" in str(evening.say("tamsin dc 10 4 9"))
    assert (evening.tamsin.hope, evening.now.fear) == (6, 12)


@pytest.mark.parametrize(("dice", "hope"), [("3 2", 2), ("9 4", 3)])
def test_the_token_can_be_withheld_only_on_a_failure(dice, hope):
    evening = Evening()
    adjusted(evening, f"tamsin dc 10 {dice}", withhold_token=True)
    assert evening.tamsin.hope == hope


@pytest.mark.parametrize("situation", [Situation.ACTING, Situation.REACTING])
def test_only_acting_against_an_adversary_deals_stress(situation):
    evening = fight()
    receipt = adjusted(evening, "tamsin vs hound 12 11", situation=situation)
    assert receipt.change_lines == ["Tamsin Reed: Hope 2 → 3"]


def test_the_stress_of_a_critical_success_is_a_house_rule():
    evening = fight()
    evening.run(Configure("house_rules", HouseRules(critical_stress=4)))
    evening.say("tamsin vs hound 8 8")
    assert evening.stress("Mire Hound") == [3, 1, 0]


@pytest.mark.parametrize(("stress", "points"), [(0, [0, 0, 0]), (4, [0, 3, 1])])
def test_the_gm_can_change_the_stress_and_where_it_spills(stress, points):
    evening = fight()
    adjusted(evening, "tamsin vs hound nose 9 8", stress=stress, overflow_keyword="Tireless")
    assert evening.stress("Mire Hound") == points


def test_stress_goes_to_the_first_keyword_with_room_and_leaves_the_difficulty_alone():
    evening = fight("stress knight plate 3")
    assert evening.say("tamsin vs knight 12 8").detail.endswith("against 18")
    assert evening.stress("The Rust Knight") == [3, 2, 0, 0]


def test_stress_beyond_the_threshold_is_dropped_and_the_defeated_cannot_be_attacked():
    evening = fight("stress hound 4")
    assert evening.say("tamsin vs hound 9 8").remarks == (
        "1 stress beyond the threshold is dropped.",
    )
    assert "(defeated) and cannot be attacked" in evening.refusal("tamsin vs hound 9 8")


@pytest.mark.parametrize(("dice", "lands"), [("3 2", True), ("3 3", True), ("9 4", False)])
def test_a_consequence_is_free_and_lands_only_on_a_failure(dice, lands):
    evening = Evening(fear=3)
    on = KeywordOf(character_id=evening.emile.id, keyword="Silver Tongue")
    adjusted(evening, f"tamsin dc 10 {dice}", consequences=[Consequence(on=on, mark=Mark.DEEP)])
    assert (evening.emile.keyword("Silver Tongue").deep, evening.now.fear) == (lands, 3)


def test_the_stakes_are_logged():
    assert "Stakes: the rope" in adjusted(Evening(), "tamsin dc 10 9 4", stakes="the rope").lines


def test_tokens_and_stress_follow_from_the_final_dice():
    evening = fight("tamsin spear vs hound 12 3", "reroll hope 1")
    assert (evening.tamsin.hope, evening.now.fear) == (1, 1)
    assert evening.stress("Mire Hound") == [0, 0, 0]


def test_a_roll_that_defeated_its_target_can_still_be_rerolled():
    evening = fight("stress hound 4", "tamsin vs hound 4 12", "reroll fear 1")
    assert evening.foe("Mire Hound").standing


def test_each_reroll_costs_a_hope_and_the_app_rolls_a_face_that_is_left_out():
    evening = Evening()
    receipt = evening.say("tamsin dc 14 2 3", "reroll hope 4", "reroll fear", rolling=[12])
    assert receipt.detail == "4 + 12 + 0 = 16 against 14"
    assert (evening.tamsin.hope, len(evening.log)) == (0, 1)
    assert "Hope needed" in evening.refusal("reroll hope 9")


def test_the_hope_that_a_roll_brings_cannot_pay_for_its_reroll():
    evening = fight("hope tamsin 0", "tamsin dc 14 3 2")
    assert evening.tamsin.hope == 1
    assert evening.refusal("reroll fear 12") == "Reroll: 1 Hope needed, 0 held by Tamsin Reed."


def test_only_the_roll_just_made_can_be_rerolled():
    assert "no roll to reroll" in Evening().refusal("reroll hope 9")
    assert "just made" in fight("tamsin dc 14 3 2", "fear 4").refusal("reroll hope 9")


def test_who_has_gone_longest_without_a_roll():
    evening = Evening()
    assert evening.now.longest_without_a_roll is None
    for roller, waiting in ("tamsin", "Émile"), ("emile", "Tamsin"), ("tamsin", "Émile"):
        evening.say(f"{roller} dc 10 5 5")
        assert evening.now.longest_without_a_roll.name.startswith(waiting)

import pytest

from tests.support.evening import Evening, fight
from tracker.games.apocrypha.commands.by_hand import SetMark
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.character import Mark


def test_counters_are_set_with_no_fight_running_and_at_no_cost():
    evening = Evening()
    evening.say("fear 12", "hope tamsin -1", "hope emile 6")
    on = KeywordOf(character_id=evening.tamsin.id, keyword="Boar Spear")
    for present in True, False:
        evening.run(SetMark(on, Mark.DEEP, present))
        assert evening.tamsin.keyword("Boar Spear").deep is present
    assert (evening.now.fear, evening.tamsin.hope, evening.emile.hope) == (12, 1, 6)


def test_stress_is_set_on_a_keyword_or_as_a_total():
    evening = fight("stress knight vow 1", "stress knight vow +1")
    assert evening.stress("The Rust Knight") == [0, 0, 2, 0]
    evening.say("stress knight 6")
    assert evening.stress("The Rust Knight") == [3, 1, 2, 0]
    evening.say("stress knight -1")
    assert evening.stress("The Rust Knight") == [2, 1, 2, 0]


def test_stress_on_a_keyword_of_a_minor_goes_to_its_pool():
    assert fight("stress rat 2 gnaws +2").foe("Barge Rat 2").block.pooled_stress == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("fear 13", "0 to 12, so it cannot be 13"),
        ("fear -1", "0 to 12, so it cannot be -1"),
        ("hope tamsin +5", "0 to 6, so it cannot be 7"),
        ("stress knight plate 4", "0 to 3, so it cannot be 4"),
        ("stress hound nose 3", "0 to 2, so it cannot be 3"),
        ("stress rat 1 -1", "0 to 3, so it cannot be -1"),
    ],
)
def test_a_result_out_of_range_is_refused(line, reason):
    assert reason in fight("stress hound fangs 3").refusal(line)


def test_lowering_its_stress_brings_back_the_defeated():
    assert fight("stress hound 5", "fate hound dead", "stress hound -1").foe("Mire Hound").standing

from tests.support.evening import Evening, character, fight
from tracker.commands.counters import SetCounter
from tracker.engine.timeline import Timeline
from tracker.games import load_game


def test_a_receipt_has_every_value_before_and_after():
    assert fight("stress hound 4").say("tamsin spear vs hound nose 4 11").change_lines == [
        "Mire Hound: Keen Nose +0 → -1, stress 4/5 → 5/5, standing → defeated",
        "Fear 0 → 1",
    ]


def test_a_keyword_called_hope_is_not_lost_behind_the_tokens():
    evening = Evening(character("Ada", {"Hope": 2}))
    receipt = evening.say("light ada hope free", "clear ada hope")
    assert receipt.change_lines == ["Ada: Hope (keyword) +1 → +2, Hope 2 → 1"]


def test_two_attacks_of_one_name_are_not_compared_with_each_other():
    sample = load_game("crossfire").sample()
    hero, attack = sample.party[0], sample.party[0].attacks[0]
    twins = hero.but(attacks=(attack, attack.but(dam=attack.dam + 3)))
    receipt = Timeline(sample.with_character(twins)).run(SetCounter(hero.id, "hp", 1))
    assert [each.counter for each in receipt.changes] == ["hp"]

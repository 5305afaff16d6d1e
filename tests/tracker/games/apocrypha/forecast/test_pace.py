from random import Random
from statistics import fmean, stdev

import icepool
import pytest

from tests.support.evening import Evening, adversary, character, fight
from tracker.forecast.fight import play
from tracker.games import load_game
from tracker.games.apocrypha.forecast.pace import Pace, Target, pace_of
from tracker.games.apocrypha.forecast.tactics import ApocryphaTactics

GAME = load_game("apocrypha")


def duel(difficulty, threshold):
    evening = Evening(
        character("Solo", {"Knack": 2}),
        adversary("Wall", difficulty=difficulty, threshold=threshold),
    )
    evening.say("add wall")
    return evening


def test_the_published_check():
    figures = GAME.exact_forecast(duel(14, 12).now).figures
    assert figures["expected_rolls"] == pytest.approx(12.981182, abs=1e-6)
    assert figures["median_rolls"] == 13
    assert figures["expected_fear"] == pytest.approx(12.981182 * 66 / 144, abs=1e-6)
    assert figures["warning"] is None


def by_icepool(pace, rolls):
    """The chance that it is over after each roll, from nothing but the rules' own table."""

    def dealt(modifier, difficulty):
        def stress(hope, fear):
            met = hope + fear + modifier >= difficulty
            return met * (2 if hope > fear else 1 if fear > hope else pace.stress[2])

        return icepool.map(stress, icepool.d12, icepool.d12)

    def step(state, modifier):
        place, taken = divmod(state, 100)
        if place == len(pace.targets):
            return state
        target = pace.targets[place]
        blow = dealt(modifier, target.difficulty)
        return blow.map(
            lambda n: (place + 1) * 100 if taken + n >= target.stress_left else state + n
        )

    state, over = icepool.Die([0]), []
    for roll in range(rolls):
        over.append(float(state.probability(len(pace.targets) * 100)))
        state = state.map(step, pace.modifiers[roll % len(pace.modifiers)])
    return over


@pytest.mark.parametrize("seed", range(4))
def test_icepool_confirms_the_whole_distribution_and_its_mean(seed):
    chance = Random(seed)
    modifiers = tuple(chance.randint(0, 3) for _ in range(chance.randint(1, 3)))
    targets = tuple(Target(chance.randint(8, 15), chance.randint(1, 4)) for _ in range(3))
    pace = Pace(modifiers, targets, (2, 1, seed, 0, 0, 0))
    over = by_icepool(pace, len(pace.chances) + 12)
    assert [sum(pace.chances[: n + 1]) for n in range(len(pace.chances))] == pytest.approx(
        over[:-12]
    )
    assert pace.mean == pytest.approx(sum(1 - each for each in over), abs=1e-3)


def test_hidden_adversaries_count_and_the_fallen_do_not():
    pace = pace_of(
        fight("hide knight", "stress hound 5", "fate rat 1 retreated", "stress rat 2 1").now
    )
    assert pace.targets == (Target(18, 10), Target(12, 2))


def test_a_fight_that_cannot_be_won_says_so():
    exact = GAME.exact_forecast(duel(27, 3).now)
    assert (exact.figures["expected_rolls"], exact.figures["expected_fear"]) == (None, None)
    assert play(GAME.tactics, duel(27, 3).now, 0, 0).won is False


def test_one_too_long_to_chart_still_has_its_mean():
    pace = Pace((2,), (Target(26, 999),) * 3, (2, 1, 2, 0, 0, 0))
    assert (pace.mean, pace.chances) == (pytest.approx(144 * 500 * 3), ())


def test_a_slog_is_named_and_each_remedy_gives_the_wanted_length():
    slog = duel(20, 12).now
    assert (round(pace_of(slog).mean), "will drag" in GAME.exact_forecast(slog).warning) == (
        40,
        True,
    )
    offers = GAME.retunings(slog, 10)
    assert len(offers) > 1
    for offer in offers:
        evening = duel(20, 12)
        evening.run(offer.on_the_table)
        assert pace_of(evening.now).mean == pytest.approx(10, abs=1.7)
        assert evening.stat_block("Wall").threshold == 12


def test_the_real_commands_agree_with_the_exact_figure():
    evening = Evening()
    evening.say("add 2 rat", "add hound")  # weakest first, so both take them in one order
    lengths = [
        play(ApocryphaTactics(gm_spends=False), evening.now, 1, n).length for n in range(300)
    ]
    assert fmean(lengths) == pytest.approx(
        pace_of(evening.now).mean, abs=3 * stdev(lengths) / 300**0.5
    )


def test_a_gm_who_spends_fear_drives_characters_into_crisis():
    campaign = duel(20, 12).now
    assert any(play(GAME.tactics, campaign, 1, n).casualties for n in range(3))
    assert not any(
        play(ApocryphaTactics(gm_spends=False), campaign, 1, n).casualties for n in range(3)
    )

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.evening import Evening, adversary, character, fight
from tracker.forecast.fight import FightResult
from tracker.forecast.report import Report
from tracker.forecast.simulation import Simulation, Workers
from tracker.games import load_game
from tracker.storage import catalog

GAME = load_game("apocrypha")


def test_the_figures():
    results = [FightResult(n < 200, n % 10 + 1, frozenset([7] * (n < 100))) for n in range(400)]
    report = Report(tuple(results), {7: "Ada"})
    assert (report.party_wins, report.risks) == (0.5, {"Ada": 0.25})
    assert report.margin == pytest.approx(0.0488, abs=1e-4)
    assert report.length == {"mean": 5.5, "median": 5, "nine_in_ten": 9}


def test_a_clean_sweep_still_has_a_margin():
    assert Report((FightResult(True, 1, frozenset()),) * 400, {}).margin == pytest.approx(
        0.0095, abs=1e-4
    )


def test_an_endless_fight_is_capped_and_not_played_again_and_again():
    evening = Evening(character("Solo"), adversary("Wall", difficulty=24, threshold=999))
    evening.say("add wall")
    with closing(Workers(1)) as workers:
        report = Simulation(workers, GAME, evening.now, seed=0).finish()
    assert (report.endless, len(report.results), report.party_wins) == (8, 8, 0)


def forecast(campaign, *options):
    path = catalog.create(GAME, campaign)
    command = [sys.executable, "-m", "ui", "forecast", str(path), *options]
    before = path.read_bytes()
    done = subprocess.run(
        command, cwd=Path(__file__).parents[3], capture_output=True, text=True, check=False
    )
    assert path.read_bytes() == before
    return done


def test_the_command_prints_both_kinds_of_figure():
    done = forecast(fight().now, "--seed", "3", "--fights", "10")
    figures = json.loads(done.stdout)
    assert (figures["fights"], figures["seed"], done.stderr) == (10, 3, "")
    assert figures["expected_rolls"] == GAME.exact_forecast(fight().now).pace.mean
    assert 0 <= figures["party_wins"] <= 1


def test_with_no_fight_it_is_refused():
    done = forecast(Evening().now)
    assert (done.returncode, "No encounter is running" in done.stderr) == (1, True)

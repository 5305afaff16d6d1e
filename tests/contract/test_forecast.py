"""Every game can be simulated, and the same seed gives the same answer on any number of cores."""

from contextlib import closing
from multiprocessing import active_children

import pytest

from tracker.forecast.fight import play
from tracker.forecast.simulation import Simulation, Workers


@pytest.fixture
def workers():
    with closing(Workers(2)) as pair:
        yield pair


@pytest.mark.usefixtures("simulated")
def test_workers_give_what_one_process_does(game, sample, workers):
    report = Simulation(workers, game, sample, seed=5, fights=12).finish()
    staged = game.tactics.staged(sample)
    assert report.results == tuple(play(game.tactics, staged, 5, index) for index in range(12))
    assert len(set(report.results)) > 1
    assert not report.endless
    assert list(report.risks) == [each.name for each in sample.party]


@pytest.mark.parametrize("game", ["apocrypha"], indirect=True)
def test_a_dead_worker_is_replaced(game, sample, workers):
    others = set(active_children())
    simulation = Simulation(workers, game, sample, seed=5, fights=12)
    simulation.advance()
    (set(active_children()) - others).pop().kill()
    staged = game.tactics.staged(sample)
    assert simulation.finish().results == tuple(play(game.tactics, staged, 5, i) for i in range(12))

"""The promises that every game keeps: the registered ones, and a fifth that only tests know."""

from contextlib import suppress
from functools import cache

import pytest

from tests.fifth_game.registration import register
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.games import GAMES, RULESETS, load_game
from tracker.quickline.verbs import SHARED_VERBS

_BESIDES_THE_USUAL = [key for key in RULESETS if key != "generic"]  # which is what "custom" gives


@pytest.fixture(params=[*GAMES, *_BESIDES_THE_USUAL, "pebble"])
def game(request, monkeypatch):
    if request.param == "pebble":
        register(monkeypatch)
    return load_game(request.param)


@pytest.fixture
def game_name(request):
    """As `--game` takes it."""
    return request.node.callspec.params["game"]


@pytest.fixture
def simulated(game):
    if not game.has_forecast:
        pytest.skip("this game does not play its own fights")


@pytest.fixture
def sample(game):
    return _sample_of(game)


@cache
def _sample_of(game):
    return game.sample()


@pytest.fixture
def own_line(game, sample):
    """The first of the examples of the game's own quick lines that changes its sample."""
    for form in game.grammar.action, *game.grammar.verbs:
        timeline = Timeline(sample)
        with suppress(RuleError):
            timeline.run(game.grammar.parse(sample, form.example))
        if form not in SHARED_VERBS and timeline.now != sample:
            return form.example
    pytest.fail("no example of its own works on its sample")

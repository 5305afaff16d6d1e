"""The promises that every registered game keeps."""

import pytest

from tracker.games import GAMES


@pytest.fixture(params=GAMES.values(), ids=GAMES, scope="session")
def game(request):
    return request.param


@pytest.fixture(scope="session")
def sample(game):
    return game.sample()

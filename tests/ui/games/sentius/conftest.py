import pytest

from tracker.engine.command import apply
from tracker.games import load_game


@pytest.fixture(scope="session")
def sample():
    """Without its missile launcher, so that the enemies are those of the worked examples."""
    game = load_game("sentius")
    campaign = game.sample()
    return apply(campaign, game.grammar.parse(campaign, "remove jockey")).campaign


@pytest.fixture
def app_rolls(gm):
    """The faces that the app will roll, in order. It may roll no others, and must roll them all."""
    faces = []
    gm.workspace.store.dice = lambda die: faces.pop(0)
    yield faces
    assert not faces

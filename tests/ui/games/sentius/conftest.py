import pytest

from tests.support.paths import FIXTURES
from tracker.commands.importing import Import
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


@pytest.fixture(scope="session")
def with_casters(sample):
    """Ilse the psychic and Oren the healer have joined the party."""
    text = (FIXTURES / "sentius_casters.md").read_text(encoding="utf-8")
    return apply(sample, Import(load_game("sentius").read(text, "casters.md"))).campaign

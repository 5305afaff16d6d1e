import pytest

from tracker.games import GAMES


@pytest.fixture(scope="session")
def sample():
    return GAMES["sentius"].sample()


@pytest.fixture
def app_rolls(gm):
    """The faces that the app will roll, in order. It may roll no others, and must roll them all."""
    faces = []
    gm.workspace.store.dice = lambda die: faces.pop(0)
    yield faces
    assert not faces

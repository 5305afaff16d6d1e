import pytest

from tests.support.ogre_dust import GAME


@pytest.fixture(scope="session")
def sample():
    return GAME.sample()

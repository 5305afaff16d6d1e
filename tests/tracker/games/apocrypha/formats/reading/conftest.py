import pytest

from tests.support.paths import FIXTURES
from tracker.api.reading import read_pasted
from tracker.games.apocrypha.game import Apocrypha


@pytest.fixture(scope="session")
def adventure():
    return FIXTURES / "apocrypha" / "adventure"


@pytest.fixture(scope="session")
def bestiary(adventure):
    return (adventure / "bestiary" / "orchard.md").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def sheet(adventure):
    return (adventure / "party" / "zoe.md").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def paste():
    return lambda text: read_pasted(Apocrypha(), text)

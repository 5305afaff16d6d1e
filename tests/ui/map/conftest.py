import pytest

from tests.support.map_gestures import bring_in_the_mill


@pytest.fixture
def on_the_mill(gm, tmp_path):
    """Apocrypha's sample fight, on a map that is wholly covered and has nobody on it."""
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    return gm

import pytest


@pytest.fixture
def story(gm, qtbot):
    """Turns to the Story page, and gives it once every evening has been read."""

    def turn():
        gm.press("Ctrl+4")
        page = gm.workspace.pages.current
        qtbot.waitUntil(lambda: not page.log_loader.reading, timeout=60_000)
        return page

    return turn

"""Keys pressed on an X server, which reads them by its layout."""

import subprocess

import pytest

from tests.support.gm import settle

# X's codes for places on the keyboard.
ONE, TWO, SIX, R, Z = "10", "11", "15", "27", "52"


@pytest.fixture
def keys(gm, qtbot):
    def run(layout, *strokes):
        subprocess.run(["setxkbmap", layout], check=True)
        # The last key shows, by the curtain, when all before it have arrived.
        was = gm.workspace.display.curtained
        with subprocess.Popen(["xdotool", "sleep", "0.3", *strokes, "key", "F6"]):
            qtbot.waitUntil(lambda: gm.workspace.display.curtained != was, timeout=30_000)
        settle()

    return run


def test_azerty(gm, keys):
    gm.click("Odile Thorne: Last of the Night Watch")
    gm.click("The Tallow Queen: Ladle of Boiling Wax")
    keys("fr", "key", ONE, TWO, SIX, "Return", f"ctrl+{TWO}")
    assert (gm.log[0].faces, gm.workspace.pages.title) == ((12, 6), "Prepare")


def test_cyrillic(gm, keys):
    gm.line("fear 9")
    keys("ru", "key", f"ctrl+{Z}", R)
    assert (gm.log, gm.workspace.table.draft.holds_dice) == ([], True)

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QScreen


@pytest.mark.parametrize("on_a_mac", [False, True])
def test_each_can_be_chosen_and_is_remembered(launch, sample, monkeypatch, on_a_mac):
    monkeypatch.setattr(QScreen, "name", lambda _: "DELL")  # offscreen Qt places screens by name
    monkeypatch.setattr("ui.display.window.AVOIDS_FULL_SCREEN", on_a_mac)
    gm = launch(sample)
    for name, x in ("DELL (2)", 1920), ("DELL (3)", 3840):
        gm.menu("Display", f"On {name}")
        assert gm.workspace.display.window.geometry() == QRect(x, 0, 1920, 1080)
    path = gm.workspace.store.file.path
    gm.press("Ctrl+Q")

    gm = launch(path)
    gm.press("F5")
    display = gm.workspace.display.window
    assert display.geometry() == QRect(3840, 0, 1920, 1080)
    assert (display.isFullScreen(), display.is_frameless) == (not on_a_mac, on_a_mac)

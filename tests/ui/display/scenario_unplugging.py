import subprocess

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

PLUG_GM = "--setmonitor", "gm", "1920/508x1080/286+0+0", "screen"
PLUG_TV = "--setmonitor", "tv", "1280/338x720/190+1920+0", "none"
UNPLUG_TV = "--delmonitor", "tv"


def test_the_display_follows_the_cable(qtbot, launch, sample):
    def xrandr(arguments, screens):
        subprocess.run(["xrandr", *arguments], check=True, capture_output=True)
        qtbot.waitUntil(lambda: {each.name() for each in QApplication.screens()} == screens)

    xrandr(PLUG_GM, {"gm"})
    xrandr(PLUG_TV, {"gm", "tv"})
    gm = launch(sample)
    control, television = gm.workspace.display, QRect(1920, 0, 1280, 720)
    gm.press("F5")
    qtbot.waitUntil(lambda: control.window.geometry() == television)
    assert control.window.isVisible()

    xrandr(UNPLUG_TV, {"gm"})
    assert not control.window.isVisible()
    qtbot.waitUntil(lambda: control.button.text() == "Display: tv unplugged")
    gm.line("fear 9")

    xrandr(PLUG_TV, {"gm", "tv"})
    qtbot.waitUntil(lambda: control.window.isVisible() and control.window.geometry() == television)
    assert control.window.stage.view.pools[0].value == 9
    assert QApplication.activeWindow() is gm.window

    gm.press("F5")
    xrandr(UNPLUG_TV, {"gm"})
    with qtbot.waitSignal(control.placement.changed):
        xrandr(PLUG_TV, {"gm", "tv"})
    assert not control.window.isVisible()

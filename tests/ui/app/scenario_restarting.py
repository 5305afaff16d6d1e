"""The real program, which restarts as this script. Each run prints how it finds the window."""

import json
import sys

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from tests.support.gm import GM, settle
from ui import text_size
from ui.__main__ import main
from ui.app.main_window import MainWindow


def report(gm):
    settle()
    window, display = gm.window, gm.workspace.display
    stage = display.window.stage
    state = {
        "factor": window.devicePixelRatio(),
        "campaign": str(gm.workspace.store.file.path),
        "page": gm.workspace.pages.title,
        "last": gm.log[-1].narration or gm.log[-1].detail,
        "on its screen": window.screen().geometry().contains(window.geometry()),
        "display": [display.window.screen().name(), *stage.size.toTuple()],
        "its button": display.button.isVisible(),
        "curtain": display.window.isVisible() and stage.view is None,
    }
    print(json.dumps(state), flush=True)


def play(gm):
    gm.window.activateWindow()
    QTest.qWaitForWindowActive(gm.window)
    if text_size.percent() == 100:
        gm.line("note Rain")
        gm.press("Ctrl+3", "F6", "F5")
        report(gm)
        gm.menu("Text size", "150%")
    else:
        report(gm)
        gm.window.close()


def show_and_play(window, show=MainWindow.show_as_left):
    show(window)
    QTimer.singleShot(0, lambda: play(GM(window)))


if __name__ == "__main__":
    MainWindow.show_as_left = show_and_play
    sys.exit(main())

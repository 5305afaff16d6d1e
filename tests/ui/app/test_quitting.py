"""Closing the window ends the program."""

import subprocess
import sys

SCRIPT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tracker.games import load_game
from tracker.storage import catalog
from ui.__main__ import main
from ui.app.main_window import MainWindow

def play_and_close(window):
    assert QTest.qWaitForWindowActive(window)
    window.open(catalog.create_sample(load_game("apocrypha")))
    QTimer.singleShot(0, lambda: close(window))

def close(window):
    window.close()
    QTimer.singleShot(5000, lambda: QApplication.exit(7))  # reached only if it goes on running

def show(window):
    window.show()
    QTimer.singleShot(0, lambda: play_and_close(window))

MainWindow.show_as_left = show
sys.exit(main())
"""


def test_the_program_ends_after_a_campaign_that_was_begun_on_the_first_screen(pytestconfig):
    assert subprocess.run([sys.executable, "-c", SCRIPT], cwd=pytestconfig.rootpath).returncode == 0

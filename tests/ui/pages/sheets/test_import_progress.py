import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QPushButton

from tracker.formats.read_progress import reached
from ui.pages.sheets.import_preview import ImportSheet


@pytest.mark.parametrize("way_out", ["Cancel", "Close"])
def test_a_long_reading_shows_its_progress_and_really_stops(gm, qtbot, qapp, way_out):
    stopped = threading.Event()

    def endless():
        try:
            while not stopped.wait(0.01):
                reached("line", 1200, 9000)
        finally:
            stopped.set()

    sheet = ImportSheet(gm.workspace.context, endless, str)
    gm.workspace.context.drawer.open(sheet)
    qtbot.waitUntil(lambda: sheet.summary.text() == "Reading… line 1,200 of 9,000")
    button = next(each for each in sheet.findChildren(QPushButton) if each.text() == way_out)
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qtbot.waitUntil(stopped.is_set)
    assert gm.sheet is None

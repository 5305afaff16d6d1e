"""The real window in this process, and the plain table that it is measured against."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QApplication, QTableView

from benchmarks.campaigns import Size, make_campaign
from benchmarks.measuring import median_milliseconds
from tracker.storage.campaign_file import CampaignFile
from ui import theme
from ui.shell.application import make_application
from ui.shell.main_window import MainWindow
from ui.shell.preferences import Preferences
from ui.shell.workspace import Workspace


@cache
def _application() -> QApplication:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    return make_application()


def settle() -> None:
    """Lays out, and paints whatever that and the last action have left dirty."""
    for _ in range(3):
        _application().processEvents()


@contextmanager
def open_window(size: Size) -> Iterator[Workspace]:
    _application()
    theme.apply_theme(light=False)
    with TemporaryDirectory() as scratch:
        window = MainWindow(Preferences(Path(scratch)))
        workspace = window.show_campaign(
            CampaignFile.open(make_campaign(Path(scratch, "c.json"), size))
        )
        window.show()
        settle()
        try:
            yield workspace
        finally:
            window.close()


def reference_repaint() -> float:
    """Milliseconds for a plain 1366x768 view in which 400 cells of text are in sight."""
    _application().setStyleSheet("")  # ours would slow it, and so flatter us
    view = QTableView()
    model = QStandardItemModel(25, 16, view)
    for down, across in product(range(25), range(16)):
        model.setItem(down, across, QStandardItem(f"Cell {down}, {across}"))
    view.setModel(model)
    view.horizontalHeader().setDefaultSectionSize(82)
    view.verticalHeader().setDefaultSectionSize(29)
    view.resize(theme.WINDOW)
    view.show()
    settle()
    (repaint,) = median_milliseconds(view.viewport().repaint, rounds=101)
    view.close()
    return repaint

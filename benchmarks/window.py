"""The real window, in this process."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from benchmarks.campaigns import Size, make_campaign
from tracker.storage.campaign_file import CampaignFile
from ui import theme
from ui.app.application import make_application
from ui.app.main_window import MainWindow
from ui.app.workspace import Workspace
from ui.context.preferences import Preferences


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

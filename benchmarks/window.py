"""The real window, in this process."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from benchmarks.campaigns import GAME, Size, make_campaign
from tracker.api.game import AnyGame
from tracker.model.campaign import AnyCampaign
from tracker.storage import catalog
from tracker.storage.campaign_file import CampaignFile
from ui import theme
from ui.app.application import make_application
from ui.app.main_window import MainWindow
from ui.app.workspace import Workspace
from ui.context.preferences import Preferences
from ui.display.placement import IN_A_WINDOW
from ui.paint.picture_cache import picture_cache


@cache
def _application() -> QApplication:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    return make_application()


def settle() -> None:
    """Lays out, and paints whatever that and the last action have left dirty."""
    for _ in range(3):
        _application().processEvents()


def rest(workspace: Workspace) -> None:
    """As between two gestures of a real hand: all is decoded and saved, and the TV is still."""
    workspace.display.covers.skip()
    workspace.display.window.entrance.stop()
    settle()
    picture_cache().wait()
    workspace.store.file.flush()
    settle()


def turn_the_tv_on(workspace: Workspace) -> None:
    workspace.display.placement.open(IN_A_WINDOW)
    workspace.display.window.resize(1920, 1080)
    rest(workspace)


def open_window(size: Size, game: AnyGame = GAME) -> AbstractContextManager[Workspace]:
    return _opened(partial(make_campaign, size=size, game=game))


def open_campaign(game: AnyGame, campaign: AnyCampaign) -> AbstractContextManager[Workspace]:
    return _opened(partial(catalog.create, game, campaign))


@contextmanager
def _opened(make: Callable[[Path], Path]) -> Iterator[Workspace]:
    _application()
    theme.apply_theme(light=False)
    with TemporaryDirectory() as scratch:
        window = MainWindow(Preferences(Path(scratch)))
        workspace = window.show_campaign(CampaignFile.open(make(Path(scratch, "c.json"))))
        window.show()
        gc.collect()  # what making the campaign, and the last window, have left
        settle()
        try:
            yield workspace
        finally:
            window.close()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

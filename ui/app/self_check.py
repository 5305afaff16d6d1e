"""Opens the real window on a scratch copy of a campaign, paints it once, and exits."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

from tracker.cli.window import WindowRequest
from tracker.errors import UserError
from tracker.games import GAMES, load_game
from tracker.storage import catalog
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.loading import load
from tracker.storage.paths import folder_of
from ui import theme
from ui.app.main_window import MainWindow
from ui.context.preferences import Preferences

_DISPLAY = QSize(1920, 1080)


def self_check(request: WindowRequest) -> int:
    # Qt prints an exception in a slot or a paint and carries on, which would pass the check.
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, traceback: faults.append(error)
    theme.apply_theme(light=False)
    with TemporaryDirectory() as scratch:
        window = MainWindow(Preferences(Path(scratch)))
        copy = _copied(request.campaign or catalog.last_opened(), Path(scratch))
        workspace = window.show_campaign(CampaignFile.open(copy))
        try:
            window.resize(theme.WINDOW)
            window.show()
            QApplication.processEvents()
            _paint(window, request.screenshots, "table.png")
            workspace.display.window.resize(_DISPLAY)
            _paint(workspace.display.window, request.screenshots, "display.png")
        finally:
            window.close()
    if faults:
        raise faults[0]
    print(f"The window opened and painted a campaign of {workspace.store.game.info.title}.")
    return 0


def _copied(path: Path | None, scratch: Path) -> Path:
    copy = scratch / "campaign.json"
    if path is None:
        game = load_game(next(iter(GAMES)))
        return catalog.create_sample(game, copy)
    load(path)  # so that a refusal names the real file
    if folder_of(path).is_dir():
        shutil.copytree(folder_of(path), folder_of(copy), ignore=shutil.ignore_patterns("backups"))
    return shutil.copyfile(path, copy)


def _paint(widget: QWidget, folder: Path | None, name: str) -> None:
    picture = widget.grab()
    if folder is None:
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder} cannot be made: {error.strerror}.") from None
    if not picture.save(str(folder / name)):
        raise UserError(f"{folder / name} cannot be written.")

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tracker.games import GAMES, load_game
from tracker.storage import catalog
from tracker.storage.campaign_file import CampaignFile


@pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)
def test_it_saves_both_pictures_and_changes_nothing_even_while_the_campaign_is_open(
    game, tmp_path, dreadsheet_home
):
    def contents():
        return {each: each.is_file() and each.read_bytes() for each in dreadsheet_home.rglob("*")}

    path = catalog.create(game, game.sample())
    with CampaignFile.open(path):
        before = contents()
        command = [
            sys.executable,
            "-m",
            "ui",
            "self-check",
            str(path),
            "--screenshots",
            str(tmp_path),
        ]
        subprocess.run(command, cwd=Path(__file__).parents[3], check=True, capture_output=True)
        assert contents() == before
    sizes = {each.name: QImage(str(each)).size().toTuple() for each in tmp_path.iterdir()}
    assert sizes == {"table.png": (1366, 768), "display.png": (1920, 1080)}

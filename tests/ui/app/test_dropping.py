"""Files dropped on the program's icon, which reach it on the command line or as an event."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.support.gm import drop
from tests.support.paths import ROOT
from tracker.api.sample_art import illustrated
from tracker.cli.main import main
from tracker.cli.window import WindowRequest
from tracker.games import load_game
from tracker.storage import catalog
from tracker.storage.loading import load
from tracker.storage.packing import pack

# Runs the real program, and has macOS's event arrive once it is up.
SCRIPT = """
import sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from ui.__main__ import main

def run(*_):
    app = QApplication.instance()
    for path in later:
        app.sendEvent(app, QFileOpenEvent(path))
    app.closeAllWindows()
    return 0

later = [sys.argv.pop()] if sys.argv.pop(1) == "event" else []
QApplication.exec = run
sys.exit(main())
"""


@pytest.fixture
def packed(tmp_path):
    game = load_game("sentius")
    pack(catalog.create_sample(game, tmp_path / "it.json"), tmp_path / "Соль и 塩.zip")
    return tmp_path / "Соль и 塩.zip"


@pytest.mark.parametrize("way", ["argument", "event"])
def test_a_picture_dropped_on_the_icon_reaches_the_last_campaign(sample, tmp_path, way):
    path, picture = catalog.create(load_game("apocrypha"), sample), tmp_path / "Пещера 1.png"
    catalog.remember(path)
    assert QImage(8, 8, QImage.Format.Format_RGB32).save(str(picture))
    subprocess.run([sys.executable, "-c", SCRIPT, way, picture], cwd=ROOT, check=True)
    assert [each.name for each in load(path).timeline.now.gallery.pictures] == ["Пещера 1"]


def test_a_word_is_a_campaigns_name_even_beside_such_a_folder(sample, tmp_path, monkeypatch):
    path, asked = catalog.create(load_game("apocrypha"), sample), []
    monkeypatch.chdir(tmp_path)
    (tmp_path / path.stem).mkdir()
    (tmp_path / "a.md").touch()
    main([path.stem], asked.append)
    main([str(tmp_path / path.stem), "a.md"], asked.append)
    assert asked == [
        WindowRequest(path),
        WindowRequest(None, dropped=(tmp_path / path.stem, Path("a.md"))),
    ]


@pytest.mark.parametrize("with_a_campaign", [True, False])
def test_a_dropped_pack_opens(launch, sample, packed, with_a_campaign):
    gm = launch(sample if with_a_campaign else None)
    drop(gm, packed)
    assert gm.now == illustrated(load_game("sentius").sample())[0]


def test_a_stray_zip_closes_nothing(gm, packed):
    packed.write_bytes(b"no zip")
    workspace = gm.workspace
    drop(gm, packed)
    assert gm.workspace is workspace
    assert "not a sound zip file" in gm.message

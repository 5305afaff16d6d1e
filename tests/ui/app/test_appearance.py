import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tracker.games import load_game
from tracker.storage import catalog
from ui import text_size
from ui.app import restart
from ui.app.appearance import TEXT_SIZE
from ui.app.restart import Resumption
from ui.context.preferences import Preferences

HERE = Path(__file__).parent


@pytest.fixture
def restarts():
    def listen(gm):
        heard = []
        gm.window.restarting.connect(heard.append)
        return heard

    return listen


@pytest.mark.parametrize(
    ("at", "key", "wanted"),
    [(100, "Ctrl++", 125), (175, "Ctrl+=", 200), (150, "Ctrl+-", 125), (200, "Ctrl+0", 100)],
)
def test_the_keys_change_the_text_size(gm, restarts, monkeypatch, dreadsheet_home, at, key, wanted):
    monkeypatch.setattr(text_size, "_percent", at)
    heard, path = restarts(gm), gm.workspace.store.file.path
    gm.press(key)
    assert heard == [Resumption(str(path))]
    assert Preferences(dreadsheet_home).number(TEXT_SIZE) == wanted
    assert gm.workspace is None


def test_the_size_that_it_has_restarts_nothing(gm, restarts):
    heard = restarts(gm)
    gm.press("Ctrl+-", "Ctrl+0")
    gm.menu("Text size", "100%")
    assert (heard, gm.window.isVisible()) == ([], True)


def test_the_first_screen_has_the_text_size_too(launch, restarts, dreadsheet_home):
    gm = launch()
    heard = restarts(gm)
    gm.press("Ctrl++")
    assert heard == [Resumption(campaign=None)]
    assert Preferences(dreadsheet_home).number(TEXT_SIZE) == 125


def test_a_campaign_that_may_not_close_is_not_restarted(gm, restarts, dreadsheet_home):
    heard = restarts(gm)
    gm.workspace.save_status.may_close = lambda: False
    gm.menu("Text size", "200%")
    assert (heard, gm.window.isVisible()) == ([], True)
    assert Preferences(dreadsheet_home).number(TEXT_SIZE) == 0


@pytest.mark.parametrize(("own", "used"), [(None, "1.5"), ("2", "3.0"), ("big", "1.5")])
def test_the_users_own_factor_is_multiplied_and_put_back(monkeypatch, own, used):
    monkeypatch.setattr(text_size, "_percent", 100)
    monkeypatch.setattr(os, "environ", {"QT_SCALE_FACTOR": own} if own else {})
    with text_size.starting_at(150):
        assert os.environ["QT_SCALE_FACTOR"] == used
    assert os.environ.get("QT_SCALE_FACTOR") == own


def test_a_frozen_build_on_windows_starts_itself_afresh(monkeypatch):
    started = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "frozen", True, raising=False)
        patch.setattr(subprocess, "Popen", lambda command, env: started.append((command, env)))
        restart.start_again(Resumption("C:\\Äventyr\\a b.json"))
    [(command, environment)] = started
    assert command == [sys.executable]
    assert environment["PYINSTALLER_RESET_ENVIRONMENT"] == "1"
    monkeypatch.setattr(os, "environ", environment)
    assert restart.handed_over() == Resumption("C:\\Äventyr\\a b.json")
    assert restart.handed_over() is None


@pytest.mark.parametrize("own", [None, "/opt/lib"])
def test_a_frozen_build_on_linux_hands_on_the_users_own_library_path(monkeypatch, own):
    started = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "linux")
        patch.setattr(sys, "frozen", True, raising=False)
        patch.setattr(os, "execve", lambda program, command, env: started.append(env))
        kept = {"LD_LIBRARY_PATH_ORIG": own} if own else {}
        patch.setattr(os, "environ", {"LD_LIBRARY_PATH": f"_internal:{own or ''}", **kept})
        restart.start_again(Resumption())
    assert started[0].get("LD_LIBRARY_PATH") == own


def test_a_real_restart_enlarges_the_window_and_leaves_the_display_as_it_was(tmp_path):
    def screen(name, x, width, height):
        sizes = {"x": x, "y": 0, "width": width, "height": height}
        return {"name": name, **sizes, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}

    screens = [screen("gm", 0, 1366, 768), screen("tv", 1366, 1280, 720)]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    game = load_game("apocrypha")
    path = catalog.create(game, game.sample())
    done = subprocess.run(
        [sys.executable, str(HERE / "scenario_restarting.py"), str(path)],
        cwd=tmp_path,
        env=os.environ
        | {
            "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
            "PYTHONPATH": str(HERE.parents[2]),
        },
        capture_output=True,
        text=True,
        check=True,
        timeout=120,
    )
    before, after = map(json.loads, done.stdout.splitlines())
    assert (before.pop("factor"), after.pop("factor")) == (1, 1.5)
    assert after == before
    assert after == {
        "campaign": str(path),
        "page": "Party",
        "last": "Rain",
        "on its screen": True,
        "display": ["tv", 1280, 720],
        "its button": True,
        "curtain": True,
    }


def test_one_switch_stops_all_motion_and_is_remembered(launch, sample, request):
    def moving(gm):
        blinks = QApplication.cursorFlashTime() > 0
        slides = QApplication.isEffectEnabled(Qt.UIEffect.UI_AnimateTooltip)
        return gm.workspace.display.window.animated, blinks, slides

    def as_a_lively_system():
        QApplication.setCursorFlashTime(1000)
        for effect in Qt.UIEffect.UI_General, Qt.UIEffect.UI_AnimateTooltip:
            QApplication.setEffectEnabled(effect, True)

    request.addfinalizer(lambda: QApplication.setEffectEnabled(Qt.UIEffect.UI_General, False))
    as_a_lively_system()
    gm = launch(sample)
    assert moving(gm) == (True, True, True)
    gm.menu("Motion")
    assert moving(gm) == (False, False, False)
    gm.window.close()
    as_a_lively_system()
    gm = launch(sample)
    assert moving(gm) == (False, False, False)
    gm.menu("Motion")
    assert moving(gm) == (True, True, True)

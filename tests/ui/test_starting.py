"""Starting is quick only while it loads no more than the first paint needs"""

import subprocess
import sys
from importlib.util import find_spec

from tracker.games import load_game
from tracker.storage import catalog

SCRIPT = """
import os, sys
from PySide6.QtWidgets import QApplication
from ui.__main__ import main

def report(*_):
    for _ in range(3):
        QApplication.processEvents()
    print(*sys.modules, flush=True)
    os._exit(0)

QApplication.exec = report
main()
"""
LEFT_FOR_LATER = (
    *("icepool", "lark", "openpyxl", "PIL"),
    *("markdown_it", "ruamel", "charset_normalizer", "wakepy", "multiprocessing"),
    *(f"tracker.games.{each}.game" for each in ("ogre_dust", "sentius", "crossfire")),
    *("tracker.api.reading", "tracker.quickline", "tracker.games.apocrypha.formats.reading"),
    *("ui.pages.sheets.add_combatants", "ui.pages.prepare", "ui.pages.party"),
    *("ui.pages.story.page", "ui.context.file_dialogs", "ui.widgets.inputs"),
)


def test_the_first_paint_loads_no_reader_sheet_or_other_game(pytestconfig):
    path = catalog.create_sample(load_game("apocrypha"))
    command = [sys.executable, "-c", SCRIPT, str(path)]
    loaded = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split()
    assert "ui.games.apocrypha.cards.adversary" in loaded
    for module in LEFT_FOR_LATER:
        assert find_spec(module), f"{module} has been renamed or removed"
        assert module not in loaded


def test_any_model_can_be_the_first_to_load_after_qt(pytestconfig):
    script = "import tracker.errors, PySide6.QtCore; from pydantic import Field"
    assert subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath).returncode == 0

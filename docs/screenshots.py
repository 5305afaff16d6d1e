"""Takes the manual's pictures from the real window. `start.py pictures` runs it."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from tests.support.gm import GM, settle
from tracker.dice.rolling import random_source
from tracker.games import load_game
from tracker.storage import catalog
from ui import theme
from ui.app.application import make_application
from ui.app.main_window import MainWindow
from ui.context.preferences import Preferences

PICTURES = Path(__file__).parent / "pictures"


def save(widget, name):
    settle()
    widget.grab().save(str(PICTURES / f"{name}.png"), quality=0)


def apocrypha(gm):
    gm.line(
        "hide wickhound",
        "bram hands vs thrall 1 9 4",
        "fate thrall 1 retreated",
        "suvi flames vs thrall 2 3 8",
        "suvi flames vs queen crown 12 7",
        "fear 8",
        "use queen hot on bram fen",
    )
    gm.click("Odile Thorne: Last of the Night Watch")
    gm.click("The Tallow Queen: Ladle of Boiling Wax")
    gm.throw(11, 6)
    save(gm.window, "table")
    gm.workspace.display.window.resize(1366, 768)
    save(gm.workspace.display.window, "display")
    gm.press("F8")
    while not gm.sheet.simulated.simulation.done:
        QTest.qWait(100)
    save(gm.window, "forecast")
    gm.press("Esc", "Ctrl+2")
    save(gm.window, "prepare")


def in_mid_action(key, lines, *clicks):
    def scene(gm):
        gm.workspace.store.dice = random_source(4)
        gm.line(*lines)
        for name in clicks:
            gm.click(name)
        gm.press("Shift+R")
        save(gm.window, key)

    return scene


SCENES: dict[str, Callable[[GM], None]] = {
    "apocrypha": apocrypha,
    "ogre-dust": in_mid_action(
        "ogre-dust",
        ["fight 5 2", "move halla to i5", "next brave 1"],
        "Orc Blade",
        "Halla Stoneway",
    ),
    "sentius": in_mid_action("sentius", ["next 8 4"], "Glass Hound"),
    "crossfire": in_mid_action("crossfire", [], "Drowned Sexton"),
}


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    make_application()
    theme.apply_theme(light=False)
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["DREADSHEET_HOME"] = home
        for key, scene in SCENES.items():
            window = MainWindow(Preferences(Path(home)))
            window.open(catalog.create_sample(load_game(key)))
            window.show()
            QTest.qWaitForWindowActive(window)
            scene(GM(window))
            window.close()


if __name__ == "__main__":
    main()

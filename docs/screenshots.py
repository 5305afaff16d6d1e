"""Takes the manual's pictures from the real window. `start.py pictures` runs it."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from docs.barrow import COLUMNS, ROWS, barrow
from tests.support.gm import GM, settle
from tests.support.pictures import painted
from tests.support.tv import TV
from tracker.commands.kept_maps import AddMap
from tracker.dice.rolling import random_source
from tracker.formats.map_file import read_map
from tracker.games import load_game
from tracker.storage import catalog
from tracker.storage.pictures import keep_picture
from ui import theme
from ui.app.application import make_application
from ui.app.display_covers import MOMENTS_WANTED
from ui.app.main_window import MainWindow
from ui.context.preferences import Preferences

PICTURES = Path(__file__).parent / "pictures"


def save(widget, name):
    QTest.qWait(400)  # until it says Saved
    settle()
    painted(widget).save(str(PICTURES / f"{name}.png"), quality=0)


def save_the_tv(gm, name):
    gm.workspace.display.window.resize(theme.WINDOW)
    save(gm.workspace.display.window, name)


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
    save_the_tv(gm, "display")
    gm.press("F8")
    while not gm.sheet.simulated.simulation.done:
        QTest.qWait(100)
    save(gm.window, "forecast")
    gm.press("Esc", "Ctrl+2")
    save(gm.window, "prepare")
    gm.press("Ctrl+1")
    gm.line("end victory", "scene ferry")
    save(gm.window, "evening")
    TV(gm)
    gm.line("add old gullet")
    save_the_tv(gm, "moment")


def on_a_map(gm):
    store = gm.workspace.store
    barrow().save(file := store.file.path.with_name("barrow.png"))
    new = read_map(file, (COLUMNS, ROWS))
    keep_picture(store.file.path, new.picture)
    store.apply_or_raise(AddMap(new.map))
    gm.line("end victory", "start The Gorgon's Barrow", "map barrow")
    gm.line("uncover a1 t7", "uncover a8 j12", "add 3 brave", "add gorgon", "add 2 zombie")
    squares = "halla j6", "wick h7", "tamsin g5", "brave 1 l6", "brave 2 m4", "brave 3 o6"
    for each in *squares, "gorgon r4", "zombie 1 m10", "zombie 2 q10":
        gm.line("place {} on {}".format(*each.rsplit(maxsplit=1)))
    gm.line("fight 5 2", "next halla")
    save(gm.window, "map")
    save_the_tv(gm, "display-map")


def in_mid_action(gm, name, lines, *clicks):
    gm.workspace.store.dice = random_source(4)
    gm.line(*lines)
    for each in clicks:
        gm.click(each)
    gm.press("Shift+R")
    save(gm.window, name)


def ogre_dust(gm):
    lines = "fight 5 2", "move halla to i5", "next brave 1"
    in_mid_action(gm, "ogre-dust", lines, "Orc Blade", "Halla Stoneway")
    gm.press("Esc")
    on_a_map(gm)


def sentius(gm):
    in_mid_action(gm, "sentius", ["next 8 4"], "Glass Hound")


def crossfire(gm):
    in_mid_action(gm, "crossfire", [], "Drowned Sexton")


SCENES = {
    "apocrypha": apocrypha,
    "ogre-dust": ogre_dust,
    "sentius": sentius,
    "crossfire": crossfire,
}


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    make_application()
    theme.apply_theme(light=False)
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["DREADSHEET_HOME"] = home
        for key, scene in SCENES.items():
            preferences = Preferences(Path(home))
            preferences.keep(MOMENTS_WANTED, False)
            window = MainWindow(preferences)
            window.open(catalog.create_sample(load_game(key)))
            window.show()
            QTest.qWaitForWindowActive(window)
            scene(GM(window))
            window.close()


if __name__ == "__main__":
    main()

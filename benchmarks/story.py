"""The Story page over 500 evenings of 150 entries each."""

import gc
import os
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtWidgets import QApplication

from benchmarks.measuring import Row, median_milliseconds
from tracker.games import GAMES
from tracker.storage import evenings, shelf
from tracker.storage.campaign_file import CampaignFile
from ui import theme
from ui.shell.preferences import Preferences
from ui.shell.story.page import StoryPage
from ui.shell.workspace import Workspace

_EVENINGS = 500
_ENTRIES = 150
_LINES = (
    "scene Under the Chandlery {n}: what does Wat know?",
    "add 3 thrall",
    "odile watch vs thrall 1 11 6",
    "bram fen dc 17 3 9",
    "suvi draught reacts thrall 2 3 9",
    "complication the gantry sways",
    "odile alley dc 14 9 2",
    "note entry {n}",
    "fate thrall 3 retreated",
    "end objective: they get away",
)


def measure() -> Iterator[Row]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([])
    theme.apply_theme(light=False)
    gc.disable()  # as in the app
    with TemporaryDirectory() as scratch, _long_campaign(Path(scratch)) as file:
        workspace = Workspace(file, Preferences(Path(scratch)), list)
        workspace.resize(theme.WINDOW)
        workspace.show()
        began = perf_counter()
        workspace.pages.turn_to("Story")
        app.processEvents()
        yield Row("Open the Story page", 1000 * (perf_counter() - began), "ms", most=1000)
        page = workspace.pages.current
        assert isinstance(page, StoryPage)
        while page.annals.reading:
            app.processEvents()
        yield Row("Read 75,000 entries, in the background", perf_counter() - began, "s")
        words, numbers = cycle(["e", "odile watch", "gantry", "zyzzyva"]), cycle([7, 250, 499])

        def search() -> None:
            page.reading.search.clear()
            page.reading.search.insert(next(words))
            app.processEvents()

        def choose() -> None:
            page.annals.choose(next(numbers))
            app.processEvents()

        for what, action in ("Search them, and paint", search), ("Show another evening", choose):
            [taken] = median_milliseconds(action, rounds=20)
            yield Row(what, taken, "ms", most=150)
        workspace.display.shut()
    gc.enable()


def _long_campaign(folder: Path) -> CampaignFile:
    game = GAMES["apocrypha"]
    path = shelf.create(game, game.sample().without_encounter(), folder / "long.json")
    file = CampaignFile.open(path)
    for number, line in zip(range(_ENTRIES), cycle(_LINES)):
        file.timeline.run(game.grammar.parse(file.timeline.now, line.format(n=number)))
    for number in range(1, _EVENINGS + 1):
        file.evening = evenings.file_away(path, number, tuple(file.timeline.log))
    return file

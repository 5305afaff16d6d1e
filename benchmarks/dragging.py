"""How long a frame takes while a token is dragged across a 60x60 map among 40 tokens."""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.measuring import Row
from tracker.commands.combatants import AddCombatants
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.model.map import BattleMap, MapToken
from tracker.model.participant import participants_of
from tracker.storage import catalog
from ui import theme
from ui.app.main_window import MainWindow
from ui.context.preferences import Preferences
from ui.map.view import MapView

_SIDE, _TOKENS = 60, 40
_FRAME_AT_60_HZ = 16.7
_START = 10, 30


def measure() -> Iterator[Row]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([])
    theme.apply_theme(light=False)
    with TemporaryDirectory() as scratch:
        window = MainWindow(Preferences(Path(scratch)))
        window.open(
            catalog.create(load_game("ogre-dust"), _crowded(), Path(scratch, "crowded.json"))
        )
        window.resize(theme.WINDOW)
        window.show()
        app.processEvents()
        view = window.findChild(MapView)
        assert view
        for name, zoom in ("whole map", 1.0), ("zoomed in", 1.5):
            view.zoom(zoom)
            lift, *frames = _drag(view)
            yield Row(f"Lifting a token, {name}", lift, "ms")
            yield Row(f"Dragging, {name}, median frame", median(frames), "ms")
            slow = quantiles(frames, n=20)[-1]
            yield Row(f"Dragging, {name}, 95th percentile", slow, "ms", most=_FRAME_AT_60_HZ)
        window.close()


def _crowded() -> OgreCampaign:
    """The sample fight on a large map, a third of which is terrain."""
    chance, timeline = Random(0), Timeline(load_game("ogre-dust").sample())
    timeline.run(
        AddCombatants(timeline.now.library[0].id, _TOKENS - len(participants_of(timeline.now)))
    )
    campaign: OgreCampaign = timeline.now
    board = BattleMap(
        rows=tuple("".join(chance.choices("......~:#", k=_SIDE)) for _ in range(_SIDE))
    )
    squares = [_START]
    while len(squares) < _TOKENS:
        squares.append(
            board.free_square((chance.randrange(_SIDE), chance.randrange(_SIDE)), squares)
        )
    placed = zip(participants_of(campaign), squares, strict=True)
    return campaign.with_fight(
        map=board.but(tokens=[MapToken(id=w.id, square=s) for w, s in placed])
    )


def _drag(view: MapView) -> list[float]:
    """From each mouse event to the repainted window. Every one lands on another square."""
    surface, button, (x, y) = view.viewport(), Qt.MouseButton.LeftButton, _START
    QApplication.processEvents()
    QTest.mousePress(surface, button, pos=view.point_of(_START))
    frames = []
    for step in range(300):
        point = view.point_of((x + 2 + step % 37, y - 10 + step % 21))
        began = perf_counter()
        QTest.mouseMove(surface, point)
        QApplication.processEvents()
        frames.append(1000 * (perf_counter() - began))
        assert view.dragging
    QTest.mouseRelease(surface, button, pos=view.point_of(_START))
    return frames

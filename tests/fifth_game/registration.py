"""Puts Pebble where a real game's key and folders would put it, for the length of one test."""

from pathlib import Path

import pytest

from tests.fifth_game.game import INFO
from tracker.api import rules_reference, samples
from tracker.forecast import simulation
from tracker.games import GAMES
from ui.app.games import GAME_WINDOWS

_RESOURCES = Path(__file__).with_name("resources")


def register(patch: pytest.MonkeyPatch) -> None:
    patch.setitem(GAMES, INFO.key, INFO)
    from tests.fifth_game.window import window  # a worker process has no use for Qt

    patch.setitem(GAME_WINDOWS, INFO.key, window)
    for reader in rules_reference, samples:
        patch.setattr(reader, "files", lambda _: _RESOURCES)
    patch.setattr(simulation, "_follow_parent", _start_worker)


def _start_worker() -> None:
    """A forecast's worker is a fresh process, which knows only the real games."""
    GAMES[INFO.key] = INFO
    simulation._follow_parent()

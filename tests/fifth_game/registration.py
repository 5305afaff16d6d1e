"""Puts Pebble where a real game's key and folders would put it, for the length of one test."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.fifth_game.game import GAME
from tracker.core import reference, samples
from tracker.forecast import simulation
from tracker.games import GAMES

_RESOURCES = Path(__file__).with_name("resources")


def register(patch: pytest.MonkeyPatch) -> None:
    patch.setitem(GAMES, GAME.key, GAME)
    patch.setitem(sys.modules, "ui.games.pebble.window", import_module(f"{__package__}.window"))
    for reader in reference, samples:
        patch.setattr(reader, "files", lambda _: _RESOURCES)
    patch.setattr(simulation, "_follow_parent", _start_worker)


def _start_worker() -> None:
    """A forecast's worker is a fresh process, which knows only the real games."""
    GAMES[GAME.key] = GAME
    simulation._follow_parent()

"""Each game's part of the window lies in the folder named like its package in `tracker.games`."""

from importlib import import_module

from tracker.games import package_of
from ui.shell.desk import AnyDesk
from ui.shell.game_editors import GameEditors
from ui.shell.game_table import GameTable

GameWindow = tuple[GameTable, GameEditors]


def game_window(desk: AnyDesk) -> GameWindow:
    """Only the game being played is loaded."""
    module = import_module(f"{__name__}.{package_of(desk.store.game.key)}.window")
    window: GameWindow = module.window(desk)
    return window

"""Makes each game's part of the window. Only the game being played is loaded."""

from collections.abc import Callable

from ui.shell.desk import AnyDesk
from ui.shell.game_table import GameWindow


def _apocrypha(desk: AnyDesk) -> GameWindow:
    from ui.games.apocrypha.window import window

    return window(desk)


def _ogre_dust(desk: AnyDesk) -> GameWindow:
    from ui.games.ogre_dust.window import window

    return window(desk)


def _sentius(desk: AnyDesk) -> GameWindow:
    from ui.games.sentius.window import window

    return window(desk)


def _crossfire(desk: AnyDesk) -> GameWindow:
    from ui.games.crossfire.window import window

    return window(desk)


GAME_WINDOWS: dict[str, Callable[[AnyDesk], GameWindow]] = {
    "apocrypha": _apocrypha,
    "ogre-dust": _ogre_dust,
    "sentius": _sentius,
    "crossfire": _crossfire,
}

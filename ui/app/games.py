"""Makes each game's part of the window. Only the game being played is loaded."""

from collections.abc import Callable

from ui.context.game_context import AnyContext
from ui.context.game_table import GameWindow


def _apocrypha(context: AnyContext) -> GameWindow:
    from ui.games.apocrypha.window import window

    return window(context)


def _ogre_dust(context: AnyContext) -> GameWindow:
    from ui.games.ogre_dust.window import window

    return window(context)


def _sentius(context: AnyContext) -> GameWindow:
    from ui.games.sentius.window import window

    return window(context)


def _crossfire(context: AnyContext) -> GameWindow:
    from ui.games.crossfire.window import window

    return window(context)


def _custom(context: AnyContext) -> GameWindow:
    from ui.games.custom.window import window

    return window(context)


GAME_WINDOWS: dict[str, Callable[[AnyContext], GameWindow]] = {
    "apocrypha": _apocrypha,
    "ogre-dust": _ogre_dust,
    "sentius": _sentius,
    "crossfire": _crossfire,
    "custom": _custom,
}

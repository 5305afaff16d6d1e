"""The games. Each is loaded when first asked for, so playing one costs nothing for the rest."""

from collections import UserDict
from collections.abc import MutableMapping
from importlib import import_module
from typing import Any

from tracker.core.game import AnyGame

_KEYS = "apocrypha", "ogre-dust", "sentius", "crossfire"


def package_of(key: str) -> str:
    """The name of a game's folders in `tracker/games`, `ui/games` and `resources`."""
    return key.replace("-", "_")


class _Games(UserDict[str, Any]):
    def __getitem__(self, key: str) -> AnyGame:
        game: AnyGame = self.data[key] or import_module(f"{__name__}.{package_of(key)}.game").GAME
        return game


GAMES: MutableMapping[str, AnyGame] = _Games(dict.fromkeys(_KEYS))

"""The games. They are imported by name here so that a frozen build finds them."""

from tracker.core.game import AnyGame
from tracker.games.apocrypha.game import Apocrypha
from tracker.games.crossfire.game import Crossfire

_ALL: tuple[AnyGame, ...] = (Apocrypha(), Crossfire())
GAMES = {game.key: game for game in _ALL}

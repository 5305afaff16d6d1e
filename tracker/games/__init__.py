"""The games. They are imported by name here so that a frozen build finds them."""

from tracker.core.game import AnyGame
from tracker.games.apocrypha.game import Apocrypha

GAMES: dict[str, AnyGame] = {game.key: game for game in [Apocrypha()]}

"""The list of games. A game's rules are loaded only when it is played."""

from functools import cache

from tracker.api.game import AnyGame
from tracker.games import apocrypha, crossfire, ogre_dust, sentius

GAMES = {each.key: each for each in (apocrypha.INFO, ogre_dust.INFO, sentius.INFO, crossfire.INFO)}


@cache
def load_game(key: str) -> AnyGame:
    return GAMES[key].load()

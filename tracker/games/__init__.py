"""The list of games. A game's rules are loaded only when it is played."""

from functools import cache

from tracker.api.game import AnyGame
from tracker.games import apocrypha, crossfire, custom, ogre_dust, sentius

GAMES = {each.INFO.key: each.INFO for each in (apocrypha, ogre_dust, sentius, crossfire, custom)}
OWN_GAME = custom.INFO
RULESETS = custom.SHIPPED
BLANK_RULESET = custom.BLANK


@cache
def load_game(key: str) -> AnyGame:
    """By its key, or by the name of a ruleset that we ship."""
    return custom.load_ruleset(key) if key in (*RULESETS, BLANK_RULESET) else GAMES[key].load()


def load_ruleset_file(path: str) -> AnyGame:
    return custom.load_ruleset(path)

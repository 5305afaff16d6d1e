"""Each game's own commands for random play, from the module named after its key.

A kit has one function, `moves(campaign, chance)`. Some of its commands may well be refused.
"""

from importlib import import_module

from tracker.games import package_of


def kit_of(game):
    return import_module(f"{__name__}.{package_of(game.key)}")

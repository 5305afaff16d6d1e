"""Each game's own commands for random play, from the module named after its key.

A kit has one function, `moves(campaign, chance)`. Some of its commands may well be refused.
"""

from importlib import import_module


def kit_of(game):
    return import_module(f"{__name__}.{game.info.key.replace('-', '_')}")

"""What the contract tests need to know of each game, from the module named after its key.

A kit has two functions:

- `moves(campaign, chance)`: some of the game's own commands, which may well be refused.
- `with_other_secrets(block, chance)`: the block, differing only in what players may never see.
"""

from importlib import import_module

from tracker.games import package_of


def kit_of(game):
    return import_module(f"{__name__}.{package_of(game.key)}")

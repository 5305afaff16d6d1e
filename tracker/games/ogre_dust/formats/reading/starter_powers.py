"""A power that a block tells in prose is taken for the starter library's of the same name."""

from collections.abc import Iterable
from functools import cache

from tracker.commands.import_result import ImportResult
from tracker.games.ogre_dust.model.hooks import Hook, Summon
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.words import name_key


@cache
def _starter_monsters() -> dict[str, Monster]:
    from tracker.games.ogre_dust.sample import starter_library  # which imports this reader

    creatures = starter_library().creatures
    return {name_key(each.name): each for each in creatures if isinstance(each, Monster)}


def starter_power(name: str) -> Hook | None:
    hooks = (hook for monster in _starter_monsters().values() for hook in monster.hooks)
    return next((each for each in hooks if name_key(each.name) == name_key(name)), None)


def summoned_by(power: Hook) -> list[Monster]:
    summons = (each for each in power.effects if isinstance(each, Summon))
    return [_starter_monsters()[name_key(each.creature)] for each in summons]


def with_summoned(found: ImportResult, borrowed: Iterable[Monster]) -> ImportResult:
    """Adds the borrowed creatures, except where the text has its own of that name."""
    own = {name_key(each.name) for each in found.creatures}
    needed = (each for each in dict.fromkeys(borrowed) if name_key(each.name) not in own)
    return ImportResult((*found.creatures, *needed), found.commands, found.problems)

"""Brings a file of an older format up to date, one format at a time, before it is validated."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from tracker.api.game import AnyGame
from tracker.formats.json_tree import Tree
from tracker.storage.errors import Fault, NewerFormat
from tracker.storage.migrations import format_1

FORMAT = 2


class Migration(Struct, frozen=True):
    campaign_file: Callable[[Tree, AnyGame], Tree]
    closed_evening: Callable[[Tree], Tree]


MIGRATIONS = {1: Migration(format_1.campaign_file, format_1.closed_evening)}
"""By the format that each one reads."""


def format_of(tree: object, path: Path) -> int:
    """Refuses a file that a newer version wrote."""
    found = tree.get("format") if isinstance(tree, dict) else None
    if type(found) is not int:  # `True` would pass isinstance
        raise Fault('it has no whole number as its "format", so it may not be a campaign at all')
    if found > FORMAT:
        raise NewerFormat(path, found, FORMAT)
    return found


def migrated_campaign(tree: Tree, game: AnyGame) -> Tree:
    return _migrated(tree, lambda migration, older: migration.campaign_file(older, game))


def migrated_evening(tree: Tree) -> Tree:
    return _migrated(tree, lambda migration, older: migration.closed_evening(older))


def _migrated(tree: Tree, step: Callable[[Migration, Tree], Tree]) -> Tree:
    while (found := tree["format"]) < FORMAT:
        if found not in MIGRATIONS:
            raise Fault(f"format: there never was a format {found}")
        try:
            tree = step(MIGRATIONS[found], tree) | {"format": found + 1}
        except (LookupError, TypeError, AttributeError) as error:
            raise Fault(f"it lacks the shape of format {found} ({error})") from error
    return tree

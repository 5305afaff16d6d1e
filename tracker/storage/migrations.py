"""Brings a file of an older format up to date, one format at a time, before it is validated."""

from collections.abc import Callable
from typing import Any

from tracker.storage.errors import Fault

FORMAT = 1

Tree = dict[str, Any]

MIGRATIONS: dict[int, Callable[[Tree], Tree]] = {}
"""By the format that each one reads. A new field with a default needs none.

One that moves a field must move it in the undo and redo steps too, or else empty those lists.
"""


def migrated(tree: Tree) -> Tree:
    while (found := tree["format"]) < FORMAT:
        if found not in MIGRATIONS:
            raise Fault(f"format: there never was a format {found}")
        try:
            tree = MIGRATIONS[found](tree) | {"format": found + 1}
        except (LookupError, TypeError, AttributeError) as error:
            raise Fault(f"it lacks the shape of format {found} ({error})") from error
    return tree

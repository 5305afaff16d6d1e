"""The forms that open in the drawer. Each is loaded when it is first opened."""

from typing import TYPE_CHECKING

from tracker.core.deferred import deferred_modules

__all__ = [
    "about",
    "adding",
    "backups",
    "block",
    "ending",
    "help",
    "importing",
    "reference",
    "settings",
    "story",
    "write_back",
]

if TYPE_CHECKING:
    from ui.shell.sheets import (
        about,
        adding,
        backups,
        block,
        ending,
        help,
        importing,
        reference,
        settings,
        story,
        write_back,
    )
else:
    __getattr__ = deferred_modules(__name__)

"""The sheets that show and edit stat blocks. Each is loaded when it is first opened."""

from typing import TYPE_CHECKING

from tracker.core.deferred import deferred_modules

__all__ = ["advance", "adversary", "character", "details"]

if TYPE_CHECKING:
    from ui.games.apocrypha.editors import advance, adversary, character, details
else:
    __getattr__ = deferred_modules(__name__)

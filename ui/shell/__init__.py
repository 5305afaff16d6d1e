"""The main window and its pages, the same for every game."""

from typing import TYPE_CHECKING

from tracker.core.deferred import deferred_modules

__all__ = ["choosing", "unsaved"]

if TYPE_CHECKING:
    from ui.shell import choosing, unsaved
else:
    __getattr__ = deferred_modules(__name__)

"""The quick line: a few typed words become the same command that a click would send."""

from typing import TYPE_CHECKING

from tracker.core.deferred import deferred_modules

__all__ = ["grammar", "tokens"]

if TYPE_CHECKING:
    from tracker.core.quickline import grammar, tokens
else:
    __getattr__ = deferred_modules(__name__)

"""What the command line asks of the window, which it may not import."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct


class WindowRequest(Struct, frozen=True):
    campaign: Path | None
    """None leaves the choice to the window."""
    self_check: bool = False
    """Paint once and exit, changing nothing."""
    screenshots: Path | None = None
    dropped: tuple[Path, ...] = ()
    """Files that were dropped on the program, to be taken as if dropped on its window."""


OpenWindow = Callable[[WindowRequest], int]

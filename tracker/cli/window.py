"""What the command line asks of the window, which it may not import."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class WindowRequest:
    campaign: Path | None
    """None leaves the choice to the window."""
    self_check: bool = False
    """Paint once and exit, changing nothing."""
    screenshots: Path | None = None


OpenWindow = Callable[[WindowRequest], int]

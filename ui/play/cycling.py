"""Cycles through attacks, targets or participants with one key."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def next_of(ring: Sequence[T], current: T | None, step: int = 1) -> T | None:
    """If `current` is not in `ring`, a step forward gives the first and a step back the last."""
    if current in ring:
        return ring[(ring.index(current) + step) % len(ring)]
    return ring[min(step, 0)] if ring else None

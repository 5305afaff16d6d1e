"""Stepping through attacks, targets or fighters with one key."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def next_of(ring: Sequence[T], current: T | None, step: int = 1) -> T | None:
    """From outside the ring, a step forward gives its first and a step back its last."""
    if current in ring:
        return ring[(ring.index(current) + step) % len(ring)]
    return ring[min(step, 0)] if ring else None

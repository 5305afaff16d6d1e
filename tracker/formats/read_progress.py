"""Lets one thread watch the reading that another does, and stop it."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from tracker.errors import UserError

T = TypeVar("T")


class Cancelled(UserError):
    pass


class Progress:
    def __init__(self) -> None:
        self.places: dict[str, str] = {}
        self.cancelled = False

    def __str__(self) -> str:
        return ", ".join(self.places.values())

    def follow(self, work: Callable[[], T]) -> T:
        token = _followed.set(self)
        try:
            return work()
        finally:
            _followed.reset(token)

    def cancel(self) -> None:
        self.cancelled = True


_followed: ContextVar[Progress | None] = ContextVar("progress", default=None)


def reached(unit: str, place: int, total: int) -> None:
    """Reports how far a reader has come. Raises `Cancelled` if the reading was cancelled."""
    if progress := _followed.get():
        if progress.cancelled:
            raise Cancelled("The reading was cancelled.")
        # A new dictionary, since the other thread may be going through the old one.
        progress.places = progress.places | {unit: f"{unit} {place:,} of {total:,}"}

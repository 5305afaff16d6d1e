"""An object or a treasure list as its file wrote it, before any value is interpreted."""

from collections.abc import Callable

from msgspec import Struct, field

from tracker.words import shortened

Warn = Callable[[int, str], None]


class ArcRecord(Struct):
    opener: str
    id: str
    line: int
    values: dict[str, tuple[int, str]] = field(default_factory=dict)
    """Each key's last value, with its line."""
    parts: list["ArcRecord"] = field(default_factory=list)

    def __str__(self) -> str:
        return f'"{shortened(self.id)}"' if self.id else "an object"

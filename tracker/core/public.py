"""All that the players' screen is ever given.

It lists what is public rather than removing what is secret, so a new field of the campaign starts
out private. It holds no ids, since a gap among those would betray something hidden.
"""

from enum import Enum

from msgspec import Struct

from tracker.core.receipt import Tone


class Pool(Struct, frozen=True):
    name: str
    held: int
    most: int
    tone: Tone


class Row(Struct, frozen=True):
    """One of a hero's keywords, attributes or conditions."""

    figure: str
    name: str
    trouble: str = ""
    """A row with trouble is the last to be dropped when room runs short."""


class Hero(Struct, frozen=True):
    name: str
    badge: str = ""
    pool: Pool | None = None
    rows: tuple[Row, ...] = ()
    summary: str = ""
    """Stands in for the rows when there is no room for them."""
    wounds: tuple[str, ...] | None = None
    """What a recap says that they still bear. With None, it names the rows that have trouble."""


class Rival(Struct, frozen=True):
    name: str
    number: int | None = None
    state: str = ""
    alarming: bool = False
    out: bool = False
    harm: float | None = None
    """From 0 to 1, for a bar."""
    details: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return self.name if self.number is None else f"{self.name} {self.number}"


class Face(Struct, frozen=True):
    label: str
    value: int
    tone: Tone = Tone.PLAIN


class Spotlight(Struct, frozen=True):
    """The roll or the deed of the moment."""

    caption: str = ""
    dice: tuple[Face, ...] = ()
    headline: str = ""
    tone: Tone = Tone.PLAIN
    footnote: str = ""


class Turn(Enum):
    WAITING = "waiting"
    ACTING = "acting"
    DONE = "done"


class Turns(Struct, frozen=True):
    caption: str
    order: tuple[tuple[str, Turn], ...] = ()


class Ground(Enum):
    """What a square of a board looks like. The value is its sign in plain text."""

    OPEN = "."
    GAP = "~"
    HAZE = ":"
    WALL = "#"


class Piece(Struct, frozen=True):
    column: int
    row: int
    mark: str
    """The few characters that it bears."""
    friendly: bool = False
    acting: bool = False
    out: bool = False


class Board(Struct, frozen=True):
    rows: tuple[tuple[Ground, ...], ...]
    pieces: tuple[Piece, ...] = ()


class PublicView(Struct, frozen=True):
    title: str
    subtitle: str = ""
    pools: tuple[Pool, ...] = ()
    heroes: tuple[Hero, ...] = ()
    rivals: tuple[Rival, ...] = ()
    spotlight: Spotlight | None = None
    backdrop: str = ""
    clocks: tuple[Pool, ...] = ()
    """Each holds the steps that it has left."""
    turns: Turns | None = None
    board: Board | None = None
    recap: str = ""
    """While it is being read out, it takes the place of the table."""

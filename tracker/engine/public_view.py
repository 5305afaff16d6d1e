"""All that the players' screen is ever given.

It lists what is public rather than removing what is secret, so a new field of the campaign starts
out private. It holds no ids, since a gap among those would betray something hidden.
"""

from enum import Enum

from msgspec import Struct

from tracker.model.grid import Square
from tracker.model.receipt import Tone


class PublicCounter(Struct, frozen=True):
    name: str
    value: int
    most: int
    tone: Tone = Tone.PLAIN
    key: str = ""


class PublicRow(Struct, frozen=True):
    """One of a character's keywords, attributes or conditions."""

    figure: str
    name: str
    trouble: str = ""
    """A row with trouble is the last to be dropped when room runs short."""


class PublicCharacter(Struct, frozen=True):
    name: str
    badge: str = ""
    pool: PublicCounter | None = None
    rows: tuple[PublicRow, ...] = ()
    summary: str = ""
    """Stands in for the rows when there is no room for them."""
    wounds: tuple[str, ...] | None = None
    """The open wounds that a recap lists. With None, it lists the rows that have trouble."""
    counters: tuple[PublicCounter, ...] = ()
    """The numbers behind the rows."""
    conditions: tuple[str, ...] = ()
    square: Square | None = None


class PublicCombatant(Struct, frozen=True):
    name: str
    number: int | None = None
    state: str = ""
    alarming: bool = False
    out: bool = False
    harm: float | None = None
    """From 0 to 1, for a bar."""
    details: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    square: Square | None = None

    @property
    def label(self) -> str:
        return self.name if self.number is None else f"{self.name} {self.number}"


class PublicDie(Struct, frozen=True):
    label: str
    value: int
    tone: Tone = Tone.PLAIN


class Announcement(Struct, frozen=True):
    """The current roll or the last action, as the TV shows it."""

    caption: str = ""
    dice: tuple[PublicDie, ...] = ()
    headline: str = ""
    tone: Tone = Tone.PLAIN
    footnote: str = ""


class TurnState(Enum):
    WAITING = "waiting"
    ACTING = "acting"
    DONE = "done"


class PublicTurns(Struct, frozen=True):
    caption: str
    order: tuple[tuple[str, TurnState], ...] = ()


class PublicToken(Struct, frozen=True):
    column: int
    row: int
    mark: str
    """The short label drawn on the token."""
    friendly: bool = False
    acting: bool = False
    out: bool = False


class PublicMap(Struct, frozen=True):
    rows: tuple[str, ...]
    """One terrain character per square."""
    tokens: tuple[PublicToken, ...] = ()


class PublicView(Struct, frozen=True):
    title: str
    subtitle: str = ""
    scene: str = ""
    pools: tuple[PublicCounter, ...] = ()
    party: tuple[PublicCharacter, ...] = ()
    combatants: tuple[PublicCombatant, ...] = ()
    announcement: Announcement | None = None
    backdrop: str = ""
    clocks: tuple[PublicCounter, ...] = ()
    """Each holds the steps that it has left."""
    turns: PublicTurns | None = None
    map: PublicMap | None = None
    recap: str = ""
    """While it is being read out, it takes the place of the table."""
    said: str = ""
    """Words that the GM has put on the screen, in place of the table."""

"""All that the players' screen is ever given.

It lists what is public rather than removing what is secret, so a new field of the campaign starts
out private. It holds no ids, since a gap among those would betray something hidden.
"""

from enum import Enum

from msgspec import Struct, field

from tracker.model.area import Area
from tracker.model.grid import Square
from tracker.model.picture import Portrait
from tracker.model.receipt import Tone
from tracker.model.true_scale import TrueScale


class PublicCounter(Struct, frozen=True):
    name: str
    value: int
    most: int
    tone: Tone = Tone.PLAIN
    key: str = ""
    bounded: bool = True
    """False if it has no upper bound. `most` is then 0."""


class PublicLadder(Struct, frozen=True):
    """A die that wears down through smaller sizes."""

    name: str
    sizes: tuple[int, ...]
    """The sides of each step, from the smallest to the die when it is whole."""
    left: int
    """The sides that it has now, or 0 when it is used up."""
    tone: Tone = Tone.PLAIN

    @property
    def figure(self) -> str:
        return f"d{self.left}" if self.left else "0"


class PublicRow(Struct, frozen=True):
    """One of a character's keywords, attributes or conditions."""

    figure: str
    name: str
    trouble: str = ""
    """A row with trouble is the last to be dropped when room runs short."""
    mark: str = ""
    """A letter or two that stand for the trouble on the screen."""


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
    gauges: tuple[PublicCounter, ...] = ()
    """Drawn as bars, such as hit points or a pool of power. The first matters most."""
    ladders: tuple[PublicLadder, ...] = ()
    supplies: tuple[PublicCounter, ...] = ()
    """Drawn as pips while they are few, such as actions and shots."""
    tags: tuple[str, ...] = ()
    """Drawn as pills: each condition with its count, and whatever else a game adds."""
    out: bool = False
    portrait: Portrait | None = None
    dead: bool = False
    level: int = 0
    """0 in a game without levels."""
    harm: float = 0
    """From 0 to 1, for the bar on their token. It tells no more than their card does."""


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
    major: bool = False
    """It is given a large card."""
    tags: tuple[str, ...] = ()
    """Drawn as pills: each condition with its count, and whatever else a game adds."""
    portrait: Portrait | None = None
    """While it is masked, the mask's."""
    former_name: str = ""
    """The mask that the players have watched it drop."""
    ally: bool = False

    @property
    def label(self) -> str:
        return self.name if self.number is None else f"{self.name} {self.number}"


class PublicDie(Struct, frozen=True):
    label: str
    value: int
    tone: Tone = Tone.PLAIN
    sides: int = 0
    """0 for a sum, which is drawn as a plain figure."""
    fudge: bool = False
    """A Fate die, whose value is drawn as a plus, a minus or a blank."""


class WantedDice(Struct, frozen=True):
    """Dice that a player is asked to roll."""

    purpose: str
    notation: str
    sides: int
    count: int = 1
    tone: Tone = Tone.PLAIN


class Announcement(Struct, frozen=True):
    """The current roll or the last action, as the TV shows it."""

    caption: str = ""
    dice: tuple[PublicDie, ...] = ()
    headline: str = ""
    tone: Tone = Tone.PLAIN
    footnote: str = ""
    events: tuple[str, ...] = ()
    """What came of it, a short sentence each."""
    wanted: tuple[WantedDice, ...] = ()
    """The dice to roll now. The headline says who rolls them."""
    actor: str = ""
    """The label of whoever acts or rolls. Their card is marked, as are those of `targets`."""
    targets: tuple[str, ...] = ()
    pending: bool = False
    """It has not been applied yet, so it stays up however long that takes."""


class Feat(Struct, frozen=True):
    """The last action, if it is one that gets a card of its own."""

    actor: str
    name: str
    words: str
    number: int
    """Differs from that of the feat just before it."""


class TurnState(Enum):
    WAITING = "waiting"
    ACTING = "acting"
    DONE = "done"


class PublicTurns(Struct, frozen=True):
    caption: str
    order: tuple[tuple[str, TurnState], ...] = ()
    choices: tuple[str, ...] = ()
    """Who may be picked next, in a game whose order is not fixed."""

    @property
    def acting(self) -> str:
        return next((name for name, turn in self.order if turn is TurnState.ACTING), "")


class PublicToken(Struct, frozen=True):
    column: int
    row: int
    mark: str
    """The short label drawn on the token."""
    friendly: bool = False
    acting: bool = False
    out: bool = False
    size: int = 1
    """The squares along its side. The column and the row are its top left square's."""
    name: str = ""
    portrait: Portrait | None = None
    number: int | None = None
    status: str = ""
    """Why it is out, such as `dead`, `surrendered` or `retreated`."""
    harm: float | None = None
    """From 0 to 1, if harm is shown as a bar."""
    hurt: bool = False
    """Whether it is known to be hurt, if harm is shown in words."""
    conditions: tuple[str, ...] = ()


class PublicMap(Struct, frozen=True):
    """It does not name the map's picture, which the display is handed only under its fog."""

    rows: tuple[str, ...]
    """One terrain character per square. Under fog, all is open."""
    tokens: tuple[PublicToken, ...] = ()
    hazards: tuple[Square, ...] = ()
    fog: Area = field(default_factory=Area)
    centre: Square | None = None
    """The square in the middle of the view. None is the middle of the map."""
    across: int = 0
    """How many squares fill the view's width. With 0, the whole map is fitted in."""
    pointer: Square | None = None
    reach: tuple[Square, ...] = ()
    """Where the hero whose turn it is could move."""
    true_scale: TrueScale | None = None


class PublicView(Struct, frozen=True):
    title: str
    subtitle: str = ""
    scene: str = ""
    pools: tuple[PublicCounter, ...] = ()
    party: tuple[PublicCharacter, ...] = ()
    combatants: tuple[PublicCombatant, ...] = ()
    announcement: Announcement | None = None
    backdrop: str = ""
    """A stored picture: the encounter's, or else the scene's, or else the campaign's."""
    clocks: tuple[PublicCounter, ...] = ()
    """Each holds the steps that it has left."""
    turns: PublicTurns | None = None
    map: PublicMap | None = None
    recap: str = ""
    """While it is being read out, it takes the place of the table."""
    said: str = ""
    """Words that the GM has put on the screen, in place of the table."""
    picture: str = ""
    """A stored picture to show whole, in place of the table. `said` is then its caption."""
    part: Portrait | None = None
    """If `picture` is somebody's portrait, the only part of it that may be drawn."""
    fight: str = ""
    """The running encounter's name, if it has one."""
    feat: Feat | None = None
    fallen: tuple[str, ...] = ()
    """The characters who have been laid to rest."""
    break_minutes: int = 0
    """The length of the break that is being taken, or 0."""

"""What a ruleset puts on a creature: fields, counters, slots and conditions."""

from enum import StrEnum

from pydantic import Field

from tracker.dice.formula import Formula
from tracker.games.custom.model.ruleset.part import Figure, Key, Labelled, Sum
from tracker.model.value import Name, Text


class FieldKind(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    CHOICE = "choice"
    TAGS = "tags"
    ATTACKS = "attacks"


class FieldRule(Labelled):
    kind: FieldKind = FieldKind.NUMBER
    formula: Sum | None = None
    """With one, the field is worked out and never typed."""
    default: Figure | Text | None = None
    choices: tuple[Name, ...] = ()
    aliases: tuple[Name, ...] = ()
    """Other labels that it has in stat blocks and spreadsheets."""
    found_in: Key | None = None
    """A text field whose prose gives the attacks, if none are listed."""
    signed: bool = False
    on_card: bool = False
    public: bool = False

    def check(self) -> None:
        if self.formula and self.kind is not FieldKind.NUMBER:
            raise ValueError("only a number can have a formula")
        if (self.kind is FieldKind.CHOICE) != bool(self.choices):
            raise ValueError('kind = "choice" and a list of choices go together')
        if self.default is None:
            return
        if self.kind is FieldKind.NUMBER and not isinstance(self.default, int):
            raise ValueError("the default of a number is a whole number, without quotes")
        if self.choices and self.default not in self.choices:
            raise ValueError("the default is not among the choices")
        if self.kind in (FieldKind.TAGS, FieldKind.ATTACKS):
            raise ValueError("a list starts empty, and has no default")

    @property
    def in_formulas(self) -> bool:
        return self.kind not in (FieldKind.TEXT, FieldKind.ATTACKS)


class Look(StrEnum):
    BAR = "bar"
    BOXES = "boxes"
    TOKENS = "tokens"
    CHIP = "chip"
    """Beside the conditions, and only while it is not 0."""


class Seen(StrEnum):
    NUMBER = "number"
    WORD = "word"
    NOTHING = "nothing"


class CounterRule(Labelled):
    max: Sum | None = None
    usual_max: Figure | None = Field(default=None, ge=0)
    """Each creature has a maximum of its own, which is this until another is typed."""
    min: Sum | None = None
    starts: Sum | None = None
    """`full`, `empty` or a formula. Left out, it is full unless harm fills it."""
    look: Look = Look.BAR
    players_see: Seen = Seen.NUMBER
    harm_fills: bool = False
    """Harm raises it, as with stress, instead of lowering it."""
    aliases: tuple[Name, ...] = ()

    def check(self) -> None:
        if self.max and self.usual_max is not None:
            raise ValueError("give max or usual_max, not both")
        if self.usual_max is not None and self.owner.is_pool:
            raise ValueError("a pool has a max, not a usual_max")
        if self.harm_fills and not self.bounded:
            raise ValueError("a counter that harm fills needs a max or a usual_max")

    @property
    def starts_full(self) -> bool:
        return self.starts.text == "full" if self.starts else not self.harm_fills

    @property
    def first_value(self) -> Formula | None:
        return self.starts if self.starts and self.starts.text not in ("full", "empty") else None

    @property
    def bounded(self) -> bool:
        return self.max is not None or self.usual_max is not None


class SlotRule(Labelled):
    size: int = Field(default=1, ge=1, le=9999)
    """The most harm that it takes."""
    count: int = Field(default=1, ge=1, le=6)


class Ends(StrEnum):
    GM = "gm"
    TURN_START = "turn start"
    TURN_END = "turn end"
    ROUNDS = "rounds"
    NEXT_ROLL = "next roll"
    SCENE = "scene"
    REST = "rest"


class ConditionRule(Labelled):
    reminder: Text = ""
    levels: bool = False
    ends: Ends = Ends.GM
    rounds: int = Field(default=1, ge=1, le=9999)

    def check(self) -> None:
        if self.levels and self.ends is Ends.ROUNDS:
            raise ValueError("a condition counts its level or its rounds, not both")

    @property
    def first_count(self) -> int | None:
        return self.rounds if self.ends is Ends.ROUNDS else 1 if self.levels else None

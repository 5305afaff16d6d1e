"""Encounters, running and prepared, and their combatants."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field

from tracker import limits
from tracker.errors import RuleError
from tracker.model.creature import StatBlock
from tracker.model.grid import Square
from tracker.model.map import BattleMap, TokenSize
from tracker.model.picture import OptionalPictureFile
from tracker.model.secrecy import Public, Secret, SecretIfHidden
from tracker.model.value import Id, Label, Name, Text, Value, find, replacing, require_distinct

StatBlockT = TypeVar("StatBlockT", bound=StatBlock)


class Fate(StrEnum):
    DEAD = "dead"
    SURRENDERED = "surrendered"
    RETREATED = "retreated"
    INCAPACITATED = "incapacitated"


class Ending(StrEnum):
    VICTORY = "victory"
    OBJECTIVE = "objective"
    RETREAT = "retreat"
    CHANGE = "change"
    FLED = "fled"

    @property
    def phrase(self) -> str:
        return {
            Ending.VICTORY: "Every adversary was defeated",
            Ending.OBJECTIVE: "The objective was reached",
            Ending.RETREAT: "The party retreated or surrendered",
            Ending.CHANGE: "The situation changed",
            Ending.FLED: "The enemy fled",
        }[self]


class Combatant(Value, Generic[StatBlockT]):
    id: Public[Id]
    block: SecretIfHidden[StatBlockT]
    """The combatant's own copy. Its id is that of the library's stat block, or 0 if none."""
    hidden: Public[bool] = False
    """The GM's switch. To ask whether the players can see it, use `unseen`."""
    fogged: Public[bool] = False
    """Whether its token is under fog. It is worked out after every command."""
    number: SecretIfHidden[int] = Field(default=0, ge=0)
    """Its number among combatants with the same public name; 0 until the players have seen it."""
    letter: Secret[Label] = ""
    """Distinguishes it from combatants of the same name while it is unseen."""
    former_name: SecretIfHidden[Label] = ""
    """The mask that it dropped in sight of the players, if it has taken no other since."""
    position: Secret[Label] = ""
    fate: SecretIfHidden[Fate | None] = None
    major: SecretIfHidden[bool | None] = None
    """Whether the TV gives it a large card. None leaves that to the game."""

    @property
    def unseen(self) -> bool:
        """Whether it is a secret from the players, because it is hidden or under fog."""
        return self.hidden or self.fogged

    @property
    def unfound(self) -> bool:
        """Under fog and never yet seen, with no condition that needs its turn to run."""
        return self.fogged and not (self.number or self.block.conditions)

    @property
    def concealment(self) -> str:
        """Why it is unseen, in the GM's words, or nothing."""
        return "hidden" if self.hidden else "under fog" if self.fogged else ""

    @property
    def public_name(self) -> str:
        return self.block.public_name or self.block.name

    @property
    def standing(self) -> bool:
        return self.fate is None and not self.block.defeated

    @property
    def status(self) -> str:
        return self.fate or ("defeated" if self.block.defeated else "standing")


class Tally(Value):
    """How many numbers a public name has used up in this encounter."""

    name: Public[Name]
    used: Public[int] = Field(ge=1)


class Position(Value):
    id: Id
    """The character who is there."""
    where: Label


class Setting(Value):
    name: Public[Label] = ""
    location: Secret[Text] = ""
    features: Secret[Text] = ""
    objective: Public[Text] = ""
    backdrop: Public[OptionalPictureFile] = ""

    @property
    def title(self) -> str:
        return self.name or "Untitled encounter"


Count = Annotated[int, Field(ge=1, le=limits.COMBATANTS)]
Wave = Annotated[int, Field(ge=1, le=99)]


class Reserve(Value, Generic[StatBlockT]):
    """Part of a later wave. It has its own stat block, so library edits do not affect it."""

    block: StatBlockT
    count: Count
    hidden: bool
    wave: Wave
    squares: tuple[Square | None, ...] = ()
    size: TokenSize = 1


class Encounter(Value, Generic[StatBlockT]):
    """A game with turns subclasses this, and narrows its campaign's field types to match."""

    id: Public[Id]
    setting: Public[Setting] = Field(default_factory=Setting)
    combatants: Public[tuple[Combatant[StatBlockT], ...]] = ()
    tallies: Public[tuple[Tally, ...]] = ()
    positions: Secret[tuple[Position, ...]] = ()
    reserves: Secret[tuple[Reserve[StatBlockT], ...]] = ()
    map: Public[BattleMap | None] = None
    notes: Secret[Text] = ""
    prepared_id: Secret[Id] = 0
    """The prepared encounter that it was started from, or 0 if none."""

    def check(self) -> None:
        if len(self.combatants) > limits.COMBATANTS:
            raise ValueError(f"the table holds at most {limits.COMBATANTS} combatants")
        require_distinct((each.id for each in self.combatants), "id")

    @property
    def enemies(self) -> Sequence[Combatant[StatBlockT]]:
        """Those whom the party must beat."""
        return [each for each in self.combatants if not self.is_ally(each.id)]

    @property
    def won(self) -> bool:
        enemies = self.enemies
        return bool(enemies) and not any(each.standing for each in enemies)

    @property
    def routed(self) -> bool:
        """Whether every enemy who has not fallen has fled, and at least one has."""
        left = [e for e in self.enemies if not (e.block.defeated or e.fate is Fate.DEAD)]
        return bool(left) and all(map(self.has_fled, left))

    def has_fled(self, combatant: Combatant[StatBlockT]) -> bool:
        return combatant.fate is Fate.RETREATED

    @property
    def evident_ending(self) -> Ending | None:
        """How it has ended, if the table shows that."""
        return Ending.FLED if self.routed else Ending.VICTORY if self.won else None

    @property
    def next_wave(self) -> tuple[Reserve[StatBlockT], ...]:
        first = min((each.wave for each in self.reserves), default=0)
        return tuple(each for each in self.reserves if each.wave == first)

    def combatant(self, combatant_id: int) -> Combatant[StatBlockT]:
        if found := find(self.combatants, combatant_id):
            return found
        raise RuleError("That adversary is no longer on the table.")

    def with_combatant(self, combatant: Combatant[StatBlockT]) -> Self:
        return self.but(combatants=replacing(self.combatants, combatant))

    def with_map(self, battle_map: BattleMap | None) -> Self:
        """Whoever loses a token that was under fog becomes hidden, and so stays a secret.

        A game whose encounters always have a map extends this.
        """
        had, have = ({e.id for e in m.tokens} if m else set() for m in (self.map, battle_map))
        if not (lost := had - have):
            return self.but(map=battle_map)
        kept = [e.but(hidden=True) if e.fogged and e.id in lost else e for e in self.combatants]
        return self.but(map=battle_map, combatants=kept)

    def is_ally(self, combatant_id: int) -> bool:
        """Whether it fights for the party."""
        return False

    def numbers_used(self, public_name: str) -> int:
        return self._numbers_used.get(public_name, 0)

    # Everyone's label is asked for several times at each action, so neither searches the table.
    @cached_property
    def _numbers_used(self) -> dict[str, int]:
        return {tally.name: tally.used for tally in reversed(self.tallies)}

    @cached_property
    def _copies(self) -> Counter[str]:
        return Counter(each.block.name for each in self.combatants)

    def tag(self, combatant: Combatant[StatBlockT]) -> str:
        """The number or letter that distinguishes it from others of its name, if it needs one."""
        if not combatant.unseen:
            return str(combatant.number) if self.numbers_used(combatant.public_name) > 1 else ""
        return combatant.letter if self._copies[combatant.block.name] > 1 else ""

    def label(self, combatant: Combatant[StatBlockT]) -> str:
        """What the GM calls it."""
        return f"{combatant.block.name} {self.tag(combatant)}".rstrip()

    def position_of(self, character_id: int) -> str:
        position = find(self.positions, character_id)
        return position.where if position else ""


class Aftermath(Value, Generic[StatBlockT]):
    encounter: Encounter[StatBlockT]
    ending: Ending | None = None
    consequences: Text = ""


class Squad(Value):
    block_id: Id
    count: Count = 1
    hidden: bool = False
    wave: Wave = 1
    squares: tuple[Square | None, ...] = ()
    """Where each arrives on the encounter's map, as far as the GM has placed them."""
    size: TokenSize = 1
    """Of their tokens."""


class PreparedEncounter(Value):
    id: Id
    setting: Setting
    squads: tuple[Squad, ...] = ()
    map: BattleMap | None = None
    notes: Text = ""

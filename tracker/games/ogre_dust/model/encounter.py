"""An Ogre Dust encounter: the shared one, with its map, its turns and what is pending."""

from enum import IntEnum, StrEnum
from typing import Self

from pydantic import Field

from tracker.games.ogre_dust.model.attack import Dose
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.model.encounter import Combatant, Encounter
from tracker.model.map import BattleMap
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Label, Name, Value, find


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"

    @property
    def other(self) -> "Side":
        return Side.FOES if self is Side.PARTY else Side.PARTY


class Phase(IntEnum):
    FIRST = 1
    SECOND = 2
    LEAVING = 3


class TurnOrder(Value):
    """Turns are tracked by id, so adding or removing someone cannot shift them."""

    round: Public[int] = Field(default=1, ge=1)
    phase: Public[Phase] = Phase.FIRST
    opener: Public[Side | None] = None
    """The side that won the d6, until it has picked."""
    acting: Public[Id | None] = None
    acted: Public[tuple[Id, ...]] = ()
    """Who has acted in this phase, including whoever is acting."""
    ticked: Secret[tuple[Id, ...]] = ()
    """Whose statuses have acted this round."""
    worn_off: Public[tuple[Dose, ...]] = ()
    """The grades that dropped as this turn started. They count until it ends."""
    action_used: Public[bool] = False
    free_used: Secret[bool] = False

    @property
    def caption(self) -> str:
        leaving = self.phase is Phase.LEAVING
        part = "entering and leaving" if leaving else f"phase {self.phase.value}"
        return f"Round {self.round}, {part}"


class Way(StrEnum):
    FLED = "fled"
    SURRENDERED = "surrendered"
    DISARMED = "disarmed"
    HIDING = "hiding"


class Exit(Value):
    """How a hero left the fight. An adversary has a fate instead, unless it is only hiding."""

    id: Public[Id]
    way: Public[Way]


class Thrall(Value):
    id: Id
    maker_id: Id
    hook: Name


class Use(Value):
    bearer_id: Id
    hook: Name


class HazardMet(Value):
    """A hazard that has given someone its status since their statuses last acted."""

    bearer_id: Id
    name: Name


class Offer(Value):
    """Something that its bearer may do now, if the GM confirms it."""

    bearer_id: Id
    other_id: Id | None = None
    hook: Label = ""
    """Empty for the free attack on someone who moved away."""


class OgreEncounter(Encounter[Monster]):
    map: Public[BattleMap] = Field(default_factory=BattleMap)
    engaging: Secret[Side | None] = None
    order: Secret[TurnOrder | None] = None
    order_seen: Public[TurnOrder | None] = None
    """The order before any hidden combatant's turn, so that the display does not reveal it."""
    allies: Public[tuple[Id, ...]] = ()
    """The combatants who fight for the party."""
    exits: Public[tuple[Exit, ...]] = ()
    thralls: Secret[tuple[Thrall, ...]] = ()
    uses: Secret[tuple[Use, ...]] = ()
    hazards_met: Secret[tuple[HazardMet, ...]] = ()
    offers: Secret[tuple[Offer, ...]] = ()
    declined: Secret[tuple[Offer, ...]] = ()

    def with_map(self, battle_map: BattleMap | None) -> Self:
        return super().with_map(battle_map or BattleMap())

    def is_ally(self, combatant_id: int) -> bool:
        return combatant_id in self.allies

    @property
    def won(self) -> bool:
        foes = [each for each in self.combatants if each.id not in self.allies]
        return bool(foes) and not any(each.standing for each in foes)

    def tag(self, combatant: Combatant[Monster]) -> str:
        """One that has gone into hiding keeps the number that the GM knows it by."""
        hiding = combatant.hidden and combatant.number and find(self.exits, combatant.id)
        return super().tag(combatant.but(hidden=False, fogged=False) if hiding else combatant)

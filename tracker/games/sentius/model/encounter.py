"""A fight: its rounds, its surroundings, and who rides in what."""

from collections.abc import Sequence, Set
from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.engine.public_view import TurnState
from tracker.games.sentius.model.creature import ConditionName
from tracker.games.sentius.model.stat_block import Block, Npc
from tracker.games.sentius.model.surroundings import Surroundings
from tracker.model.encounter import Combatant, Encounter
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Value, find, replacing, require_distinct, without

ACTIONS = 2


class TurnAction(StrEnum):
    """What one of a turn's actions can be spent on."""

    ATTACK = "Attack"
    RELOAD = "Reload"
    BOLSTER = "Bolster"
    CHANNEL = "Channel"
    STRIDE = "Stride"
    RUN = "Run"
    AIM = "Aim"
    INTIMIDATE = "Intimidate"
    TREAT = "Treat"
    REPAIR = "Repair"
    DRIVE = "Drive"
    EXTINGUISH = "Extinguish"
    STAND = "Stand"
    OTHER = "Other action"

    @property
    def repeatable(self) -> bool:
        return self in (
            TurnAction.ATTACK,
            TurnAction.CHANNEL,
            TurnAction.STRIDE,
            TurnAction.EXTINGUISH,
            TurnAction.STAND,
            TurnAction.OTHER,
        )


class Slot(Value):
    """One participant's turn in this round."""

    id: Public[Id]
    initiative: Secret[int]
    turn: Public[TurnState] = TurnState.WAITING
    begun: Secret[bool] = False
    """Start-of-turn effects have been applied, even if they then let another go first."""
    bolting: Secret[bool] = False
    """They began the turn fleeing."""
    actions: Public[int] = Field(default=ACTIONS, ge=0, le=ACTIONS)
    used: Secret[tuple[TurnAction, ...]] = ()
    swum: Secret[bool] = False
    """Swimming costs no action, and is tried once."""

    def allows(self, act: TurnAction) -> bool:
        return self.actions > 0 and (act.repeatable or act not in self.used)


class Speed(StrEnum):
    STOPPED = "stopped"
    SLOW = "slow"
    CRUISING = "cruising"
    FLAT_OUT = "flat out"

    def shifted(self, bands: int) -> "Speed":
        speeds = list(Speed)
        return speeds[min(max(speeds.index(self) + bands, 0), len(speeds) - 1)]


class Ride(Value):
    id: Public[Id]
    """The vehicle's id."""
    speed: Public[Speed] = Speed.STOPPED
    driver: Public[Id | None] = None
    passengers: Public[tuple[Id, ...]] = ()

    @property
    def moving(self) -> bool:
        return self.speed is not Speed.STOPPED

    @property
    def crew(self) -> tuple[int, ...]:
        return self.passengers if self.driver is None else (self.driver, *self.passengers)

    def keeping(self, ids: Set[int]) -> Self:
        if ids >= set(self.crew):
            return self
        passengers = [each for each in self.passengers if each in ids]
        return self.but(driver=self.driver if self.driver in ids else None, passengers=passengers)


class Gap(Value):
    """How far apart two participants were last said to be."""

    between: tuple[Id, Id]
    """The lower id first, since a distance is the same both ways."""
    units: int = Field(ge=1)


class SentiusEncounter(Encounter[Block]):
    surroundings: Public[Surroundings] = Field(default_factory=Surroundings)
    round: Public[int] = Field(default=0, ge=0)
    """0 until initiative is rolled. Until then, nobody's actions are counted."""
    morale_checked: Secret[bool] = False
    """Morale has been checked for the next round."""
    order: Public[tuple[Slot, ...]] = ()
    rides: Public[tuple[Ride, ...]] = ()
    gaps: Secret[tuple[Gap, ...]] = ()
    """They stand in for a map."""

    def check(self) -> None:
        super().check()
        require_distinct((each.id for each in self.order), "turn of")
        require_distinct((each for ride in self.rides for each in ride.crew), "passenger")

    @property
    def enemies(self) -> Sequence[Combatant[Block]]:
        return [c for c in self.combatants if isinstance(c.block, Npc) and not c.block.ally]

    def is_ally(self, combatant_id: int) -> bool:
        return self.combatant(combatant_id).block.ally

    def has_fled(self, combatant: Combatant[Block]) -> bool:
        """Or is about to, since a GM need not play out the last turns of a rout."""
        running = combatant.standing and combatant.block.condition(ConditionName.FLEEING)
        return bool(running) or super().has_fled(combatant)

    @property
    def acting(self) -> Slot | None:
        return next((each for each in self.order if each.turn is TurnState.ACTING), None)

    def ride(self, vehicle_id: int) -> Ride:
        return find(self.rides, vehicle_id) or Ride(id=vehicle_id)

    def ride_of(self, being_id: int) -> Ride | None:
        return next((each for each in self.rides if being_id in each.crew), None)

    def gap(self, one: int, other: int) -> int | None:
        pair = min(one, other), max(one, other)
        return next((each.units for each in self.gaps if each.between == pair), None)

    def with_gap(self, one: int, other: int, units: int) -> Self:
        gap = Gap(between=(min(one, other), max(one, other)), units=units)
        return self.but(gaps=(*(each for each in self.gaps if each.between != gap.between), gap))

    def with_slot(self, slot: Slot) -> Self:
        return self.but(order=replacing(self.order, slot))

    def with_ride(self, ride: Ride) -> Self:
        return self.but(rides=(*without(self.rides, ride.id), ride))

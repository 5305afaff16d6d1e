"""A Sentius campaign: the shared state, with its house rules and who has been treated."""

from collections.abc import Iterator
from typing import Any, Self

from pydantic import Field

from tracker.engine.public_view import TurnState
from tracker.engine.turn_order import TurnEntry
from tracker.errors import RuleError
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.creature import (
    BURNS_FOR,
    ConditionName,
    SentiusCreature,
    Side,
    UsageDie,
)
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.encounter import Ride, SentiusEncounter, Slot, Speed
from tracker.games.sentius.model.house_rules import HouseRules
from tracker.games.sentius.model.stat_block import Block, Npc, Vehicle
from tracker.games.sentius.model.surroundings import Surroundings
from tracker.model.campaign import Campaign
from tracker.model.condition import Condition
from tracker.model.counter import Counter
from tracker.model.creature import StatBlock
from tracker.model.encounter import Fate
from tracker.model.participant import Participant, participant_of
from tracker.model.secrecy import Public, Secret, WhollyPublic
from tracker.model.value import Id, Value, find, without
from tracker.words import listed


class Treatment(Value):
    patient: Id
    encounter_id: Id


def in_the_fight(who: Participant[SentiusCreature]) -> bool:
    """Active or fleeing, as against fallen or fled."""
    return who.combatant.standing if who.combatant else not who.creature.down


def is_enemy(who: Participant[SentiusCreature], side: Side) -> bool:
    return in_the_fight(who) and not who.creature.side.stands_with(side)


class SentiusCampaign(Campaign[Character, Block]):
    encounter: Public[SentiusEncounter | None] = None
    aside: Secret[tuple[SentiusEncounter, ...]] = ()
    house_rules: WhollyPublic[HouseRules] = Field(default_factory=HouseRules)
    treated: Secret[tuple[Treatment, ...]] = ()
    owned: Secret[tuple[Id, ...]] = ()
    """The library's vehicles that are the party's own. Their wear is kept among the survivors."""
    last_ended: Secret[Id] = 0
    """The latest encounter whose end has lifted the party's conditions."""

    @property
    def running(self) -> SentiusEncounter:
        fight = self.encounter or super().running
        assert isinstance(fight, SentiusEncounter)
        return fight

    @property
    def surroundings(self) -> Surroundings:
        return self.encounter.surroundings if self.encounter else Surroundings()

    @property
    def round(self) -> int:
        return self.encounter.round if self.encounter else 0

    @property
    def in_combat(self) -> bool:
        """Initiative has been rolled, and an enemy is left."""
        return bool(self.round) and not self.running.won

    @property
    def able(self) -> dict[int, Being]:
        """Those who can take turns, by id and in roster order."""
        able: dict[int, Being] = {each.id: each for each in self.party if not each.down}
        for each in self.combatants:
            if each.standing and isinstance(each.block, Npc):
                able[each.id] = each.block
        return able

    @property
    def able_participants(self) -> list[Participant[Being]]:
        """Those in `able`, as labelled participants."""
        return [participant_of(self, each) for each in self.able]

    @property
    def turn_entries(self) -> list[TurnEntry]:
        return [TurnEntry(slot.id, slot.turn, str(slot.initiative)) for slot in self.slots]

    @property
    def slots(self) -> list[Slot]:
        """The order of play, without the fallen and the fled."""
        order, able = self.encounter.order if self.encounter else (), self.able
        return [slot for slot in order if slot.id in able]

    @property
    def possessions(self) -> tuple[Vehicle, ...]:
        """The party's vehicles that are in no encounter. Each answers to its stat block's id."""
        if not self.owned:
            return ()
        fights = self.combatants, *(each.combatants for each in self.aside)
        out = {each.block.id for fight in fights for each in fight}
        blocks = (find(self.library, each) for each in self.owned if each not in out)
        return tuple(self.as_parked(each) for each in blocks if isinstance(each, Vehicle))

    def as_parked(self, vehicle: Vehicle) -> Vehicle:
        survivor = find(self.survivors, vehicle.id)
        return vehicle.but(wear=survivor.wear) if survivor else vehicle

    def owns(self, block: StatBlock) -> bool:
        return block.id in self.owned

    def parked(self, vehicle_id: int) -> Vehicle | None:
        return find(self.possessions, vehicle_id) if vehicle_id in self.owned else None

    def creature(self, participant_id: int) -> Character | Block:
        return self.parked(participant_id) or super().creature(participant_id)

    def with_creature(self, participant_id: int, creature: Any) -> Self:
        if not self.parked(participant_id):
            return super().with_creature(participant_id, creature)
        worn = [creature] if creature.harm else []
        return self.but(survivors=(*without(self.survivors, participant_id), *worn))

    def who(self, participant_id: int) -> Participant[SentiusCreature]:
        if vehicle := self.parked(participant_id):
            return Participant(vehicle.id, vehicle, vehicle.name)
        return participant_of(self, participant_id)

    def being(self, participant_id: int) -> Participant[Being]:
        found = participant_of(self, participant_id)
        if not isinstance(found.creature, Being):
            raise RuleError(f"{found.label} is a vehicle. Choose a person.")
        return found

    def being_of(self, participant_id: int) -> Being:
        creature = self.creature(participant_id)
        return creature if isinstance(creature, Being) else self.being(participant_id).creature

    def vehicle(self, participant_id: int) -> Participant[Vehicle]:
        found = participant_of(self, participant_id)
        if not isinstance(found.creature, Vehicle):
            raise RuleError(f"{found.label} is not a vehicle. Choose one that is.")
        return found

    def slot_of(self, being_id: int) -> Slot | None:
        return find(self.encounter.order, being_id) if self.encounter else None

    def ride_of(self, being_id: int) -> Ride | None:
        return self.encounter.ride_of(being_id) if self.encounter else None

    def driver_of(self, vehicle_id: int) -> int | None:
        """None if nobody able is at the wheel."""
        driver = self.running.ride(vehicle_id).driver
        return driver if driver in self.able else None

    def treatment_of(self, patient: int) -> Treatment:
        """The time after a fight counts as part of it."""
        fight_id = self.encounter.id if self.encounter else self.last_ended
        return Treatment(patient=patient, encounter_id=fight_id)

    def with_counter(self, counter: Counter, value: int) -> Self:
        """A vehicle that this wrecks comes to a stop."""
        after, fight = super().with_counter(counter, value), self.encounter
        ride = find(fight.rides, counter.owner_id) if fight else None
        if ride and after.creature(ride.id).down:
            return after.but(encounter=after.running.with_ride(ride.but(speed=Speed.STOPPED)))
        return after

    def condition_names(self) -> tuple[str, ...]:
        return (*self.conditions_used, *map(str, ConditionName))

    def with_condition(self, participant_id: int, given: Condition) -> Self:
        """A built-in condition also applies its effects, and defaults to the rules' count."""
        name = next((each for each in ConditionName if each.lower() == given.name.lower()), None)
        if name is None:
            return super().with_condition(participant_id, given)
        creature: SentiusCreature = self.creature(participant_id)
        count = given.count
        if name not in creature.possible_conditions:
            options = listed(creature.possible_conditions, "or", most=4)
            raise RuleError(f"{self.label(participant_id)} cannot be {name}. Choose {options}.")
        if name is ConditionName.FLEEING and creature.side is Side.PLAYER:
            raise RuleError("A player flees by choice. Bench them on the Party page if they do.")
        if name in (ConditionName.DYING, ConditionName.DISINTEGRATED):
            creature = creature.with_die(UsageDie.HEALTH, Size.ZERO)
            count = count or self.house_rules.dying_rounds or 1
            count = count if name is ConditionName.DYING else None
        elif name is ConditionName.SUBMERGED:
            creature = self.being_of(participant_id).submerged()
            held = creature.condition(name)
            count = count or (held.count if held else None)
        elif name is ConditionName.BURNING:
            count = count or BURNS_FOR
        secret = given.secret and not creature.down  # everyone sees them fall
        timed = bool(count and (held := creature.condition(name)) and held.timed)
        creature = creature.with_condition(name, count, secret=secret, difficulty=None, timed=timed)
        return self.with_creature(participant_id, creature)

    def turns_taken(self) -> tuple[int, list[int]]:
        order = self.encounter.order if self.encounter else ()
        return self.round, [each.id for each in order if each.turn is TurnState.DONE]

    def normalized(self) -> Self:
        changes: dict[str, object] = {}
        if self.aftermath and self.aftermath.encounter.id != self.last_ended:
            changes["last_ended"] = self.aftermath.encounter.id
            changes["party"] = [each.after_the_fight() for each in self.party]
            changes["absent"] = [
                each.but(character=each.character.after_the_fight()) for each in self.absent
            ]
        if (
            self.encounter
            and (fight := self._normalized_encounter(self.encounter)) is not self.encounter
        ):
            changes["encounter"] = fight
        owned = tuple(e for e in self.owned if isinstance(find(self.library, e), Vehicle))
        if owned != self.owned:
            changes["owned"] = owned
        survivors = tuple(s.after_the_fight() if s.conditions else s for s in self.survivors)
        if survivors != self.survivors:
            changes["survivors"] = survivors
        return (self.but(**changes) if changes else self)._without_lapsed_channeling()

    def _without_lapsed_channeling(self) -> Self:
        """Channeling ends for whoever is no longer active: down, fleeing, gone or benched."""
        after = self
        for who, being in self._channelers():
            if who not in self.able or being.condition(ConditionName.FLEEING):
                after = after.with_creature(who, being.but(channeling=None))
        return after

    def _channelers(self) -> Iterator[tuple[int, Being]]:
        yield from ((each.id, each) for each in self.characters if each.channeling)
        for each in self.combatants:
            if isinstance(each.block, Npc) and each.block.channeling:
                yield each.id, each.block

    def _normalized_encounter(self, fight: SentiusEncounter) -> SentiusEncounter:
        """Drops the turns and vehicle seats of those who left, and ends a fallen actor's turn."""
        able = self.able
        if not fight.rides and all(slot.id in able for slot in fight.order):
            return fight
        beings = {each.id for each in self.party}
        beings |= {each.id for each in fight.combatants if isinstance(each.block, Npc)}
        vehicles = {each.id for each in fight.combatants} - beings
        order = tuple(
            slot.but(turn=TurnState.DONE)
            if slot.turn is TurnState.ACTING and slot.id not in able
            else slot
            for slot in fight.order
            if slot.id in beings
        )
        present = beings - {each.id for each in fight.combatants if each.fate is Fate.RETREATED}
        rides = tuple(each.keeping(present) for each in fight.rides if each.id in vehicles)
        if (order, rides) == (fight.order, fight.rides):
            return fight
        return fight.but(order=order, rides=rides)

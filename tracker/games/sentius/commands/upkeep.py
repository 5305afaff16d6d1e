"""What happens to a participant at the start and end of a turn or a round."""

from tracker.engine.public_view import TurnState
from tracker.games.sentius.commands.nerve import face_fear
from tracker.games.sentius.model.creature import ConditionName, UsageDie
from tracker.games.sentius.model.encounter import Ride, Slot, TurnAction
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.training import DISCIPLINE
from tracker.games.sentius.rules.checks import Terms, skill_check
from tracker.games.sentius.rules.crashes import keep_control, skid
from tracker.games.sentius.rules.hits import Blow, land
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import step_down
from tracker.model.encounter import Fate
from tracker.model.participant import participants_of
from tracker.model.value import find

_FIRE = Blow(2)


def pass_on(resolution: SentiusResolution) -> None:
    """Passes the turn to the next participant who survives the start of it, if any."""
    while waiting := [slot for slot in resolution.campaign.slots if slot.turn is TurnState.WAITING]:
        begin_turn(resolution, waiting[0].id)
        if not resolution.creature(waiting[0].id).down:
            return
        resolution.campaign = resolution.campaign.normalized()


def begin_round(resolution: SentiusResolution) -> None:
    for combatant in resolution.fight.combatants:
        if isinstance(combatant.block, Vehicle):  # it has no turn of its own to burn in
            _burn(resolution, combatant.id)
    pass_on(resolution)


def end_round(resolution: SentiusResolution) -> None:
    if slot := resolution.fight.acting:
        end_turn(resolution, slot)
    everyone = participants_of(resolution.campaign)
    for who in [each.id for each in everyone if each.creature.condition(ConditionName.DYING)]:
        _count_down(resolution, who, ConditionName.DYING)
        dying = resolution.creature(who).condition(ConditionName.DYING)
        resolution.tell(who, "is still dying" if dying else "dies")
        if not dying:
            resolution.highlight(who, "dies")
    for each in everyone:
        for held in each.creature.conditions:
            if held.name not in list(ConditionName):
                _count_down(resolution, each.id, held.name)
    for ride in resolution.fight.rides:
        if ride.moving and resolution.campaign.driver_of(ride.id) is None:
            resolution.tell(ride.id, "has nobody at the wheel")
            skid(resolution, ride.id)


def begin_turn(resolution: SentiusResolution, who: int) -> None:
    slot = next(each for each in resolution.fight.order if each.id == who)
    if not slot.begun:
        _burn(resolution, who)
        _hold_breath(resolution, who)
        ride = _driven_by(resolution, who)
        if ride and resolution.creature(ride.id).condition(ConditionName.SKIDDING):
            keep_control(resolution, ride.id)
        if resolution.creature(who).condition(ConditionName.FLEEING):
            slot = slot.but(bolting=True, actions=0)
            resolution.tell(who, "spends the turn fleeing")
    resolution.fight = resolution.fight.with_slot(slot.but(turn=TurnState.ACTING, begun=True))


def end_turn(resolution: SentiusResolution, slot: Slot) -> None:
    who = slot.id
    resolution.fight = resolution.fight.with_slot(slot.but(turn=TurnState.DONE, actions=0))
    resolution.put(who, resolution.creature(who).without_conditions(ConditionName.AIMING))
    if TurnAction.CHANNEL not in slot.used:
        resolution.break_channeling(who, "lets the turn pass")
    for held in resolution.creature(who).conditions:
        if held.timed:
            _count_down(resolution, who, held.name)
    if (ride := _driven_by(resolution, who)) and TurnAction.DRIVE not in slot.used:
        keep_control(resolution, ride.id)
    creature, combatant = resolution.creature(who), find(resolution.fight.combatants, who)
    if combatant and slot.bolting and creature.condition(ConditionName.FLEEING):
        fled = combatant.but(
            fate=Fate.RETREATED, block=combatant.block.without_conditions(ConditionName.FLEEING)
        )
        resolution.campaign = resolution.campaign.with_combatant(fled)
        resolution.tell(who, "has fled")
        resolution.show(who, "has fled")
        resolution.highlight(who, "has fled")
    elif fright := creature.condition(ConditionName.FRIGHTENED):
        terms = Terms(fright.difficulty)
        face_fear(
            resolution,
            resolution.roll_and_report(skill_check(resolution.campaign, who, DISCIPLINE, terms)),
            terms,
            lingering=True,
        )


def _driven_by(resolution: SentiusResolution, who: int) -> Ride | None:
    ride = resolution.fight.ride_of(who)
    return ride if ride and ride.driver == who and ride.moving else None


def _burn(resolution: SentiusResolution, who: int) -> None:
    creature = resolution.creature(who)
    if not (burning := creature.condition(ConditionName.BURNING)):
        return
    if creature.down or resolution.campaign.surroundings.underwater:
        resolution.put(who, creature.without_conditions(ConditionName.BURNING))
        return
    resolution.tell(who, "burns")
    resolution.lead_with(who, "burns")
    if not burning.secret:
        resolution.show(who, "burns")
    _count_down(resolution, who, ConditionName.BURNING)
    land(resolution, who, _FIRE)


def _hold_breath(resolution: SentiusResolution, who: int) -> None:
    being = resolution.being(who)
    if being.aquatic or not (under := being.condition(ConditionName.SUBMERGED)):
        return
    if under.count:
        resolution.put(who, being.with_condition(ConditionName.SUBMERGED, under.count - 1 or None))
    else:
        resolution.tell(who, "is drowning")
        resolution.lead_with(who, "is drowning")
        step_down(resolution, who, UsageDie.HEALTH)


def _count_down(resolution: SentiusResolution, who: int, name: str) -> None:
    creature = resolution.creature(who)
    if (held := creature.condition(name)) and held.count:
        left = held.count - 1
        lifted = creature.without_conditions(name)
        resolution.put(who, creature.with_condition(name, left) if left else lifted)

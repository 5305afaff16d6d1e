"""All that befalls a fighter as a turn or a round begins and ends."""

from tracker.core.conditions import counted_down
from tracker.core.encounter import Fate
from tracker.core.fighters import fighters
from tracker.core.public import Turn
from tracker.core.value import find
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import Pool, Status
from tracker.games.sentius.checks import Terms, skill_check
from tracker.games.sentius.commands.nerve import face_fear
from tracker.games.sentius.crashes import keep_control, skid
from tracker.games.sentius.encounter import Act, Ride, Slot
from tracker.games.sentius.hits import Blow, land
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import DISCIPLINE
from tracker.games.sentius.wounds import step_down

_FIRE = Blow(2)


def pass_on(scene: Scene) -> None:
    """To the next who lives through the start of their turn, if there is one."""
    while waiting := [slot for slot in scene.campaign.slots if slot.turn is Turn.WAITING]:
        begin_turn(scene, waiting[0].id)
        if not scene.body(waiting[0].id).down:
            return
        scene.campaign = scene.campaign.tidied()


def begin_round(scene: Scene) -> None:
    for copy in scene.fight.combatants:
        if isinstance(copy.block, Vehicle):  # it has no turn of its own to burn in
            _burn(scene, copy.id)
    pass_on(scene)


def end_round(scene: Scene) -> None:
    if slot := scene.fight.acting:
        end_turn(scene, slot)
    for who in [each.id for each in fighters(scene.campaign) if each.body.has(Status.DYING)]:
        _count_down(scene, who, Status.DYING)
        scene.tell(who, "is still dying" if scene.body(who).has(Status.DYING) else "dies")
    for ride in scene.fight.rides:
        if ride.moving and scene.campaign.driver_of(ride.id) is None:
            scene.tell(ride.id, "has nobody at the wheel")
            skid(scene, ride.id)


def begin_turn(scene: Scene, who: int) -> None:
    slot = next(each for each in scene.fight.order if each.id == who)
    if not slot.begun:
        _burn(scene, who)
        _hold_breath(scene, who)
        if (ride := _driven_by(scene, who)) and scene.body(ride.id).has(Status.SKIDDING):
            keep_control(scene, ride.id)
        if scene.body(who).has(Status.FLEEING):
            slot = slot.but(bolting=True, actions=0)
            scene.tell(who, "spends the turn fleeing")
    scene.fight = scene.fight.with_slot(slot.but(turn=Turn.ACTING, begun=True))


def end_turn(scene: Scene, slot: Slot) -> None:
    who = slot.id
    scene.fight = scene.fight.with_slot(slot.but(turn=Turn.DONE, actions=0))
    scene.put(who, scene.body(who).free_of(Status.AIMING))
    if (ride := _driven_by(scene, who)) and Act.DRIVE not in slot.used:
        keep_control(scene, ride.id)
    body, copy = scene.body(who), find(scene.fight.combatants, who)
    if copy and slot.bolting and body.has(Status.FLEEING):
        fled = copy.but(fate=Fate.RETREATED, block=copy.block.free_of(Status.FLEEING))
        scene.campaign = scene.campaign.with_combatant(fled)
        scene.tell(who, "has fled")
    elif fright := body.has(Status.FRIGHTENED):
        terms = Terms(fright.difficulty)
        face_fear(
            scene, scene.make_aloud(skill_check(scene.campaign, who, DISCIPLINE, terms)), terms
        )


def _driven_by(scene: Scene, who: int) -> Ride | None:
    ride = scene.fight.ride_of(who)
    return ride if ride and ride.driver == who and ride.moving else None


def _burn(scene: Scene, who: int) -> None:
    body = scene.body(who)
    if not body.has(Status.BURNING):
        return
    if body.down or scene.campaign.surroundings.underwater:
        scene.put(who, body.free_of(Status.BURNING))
        return
    scene.tell(who, "burns")
    _count_down(scene, who, Status.BURNING)
    land(scene, who, _FIRE)


def _hold_breath(scene: Scene, who: int) -> None:
    person = scene.person(who)
    if person.aquatic or not (under := person.has(Status.SUBMERGED)):
        return
    if under.count:
        scene.put(who, person.under(Status.SUBMERGED, under.count - 1 or None))
    else:
        scene.tell(who, "is drowning")
        step_down(scene, who, Pool.HEALTH)


def _count_down(scene: Scene, who: int, status: Status) -> None:
    body = scene.body(who)
    scene.put(who, body.but(conditions=counted_down(body.conditions, status)))

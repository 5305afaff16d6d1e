"""Initiative, and all that befalls a fighter as a turn begins and ends."""

from dataclasses import dataclass

from tracker.core.conditions import counted_down
from tracker.core.encounter import Fate
from tracker.core.errors import RuleError
from tracker.core.public import Turn
from tracker.core.receipt import Kind, Receipt
from tracker.core.value import find
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import Pool, Side, Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import Terms, skill_check
from tracker.games.sentius.commands.deed import Play
from tracker.games.sentius.commands.nerve import CheckMorale, face_fear, morale_is_due
from tracker.games.sentius.crashes import keep_control
from tracker.games.sentius.encounter import Act, Ride, Slot
from tracker.games.sentius.hits import Blow, land
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import DISCIPLINE
from tracker.games.sentius.wounds import step_down

_FIRE = Blow(2)


def next_step(campaign: SentiusCampaign) -> Play:
    """What moves the fight on: the next turn, the morale checks, or the next round."""
    if any(slot.turn is not Turn.DONE for slot in campaign.slots):
        return NextTurn()
    return CheckMorale() if morale_is_due(campaign) else NewRound()


class NewRound(Play):
    def play(self, scene: Scene) -> Receipt:
        if scene.fight.round:
            _end_round(scene)
        number, people = scene.fight.round + 1, scene.campaign.able
        if not people:
            raise RuleError("Nobody is left to take a turn. End the encounter.")
        if morale_is_due(scene.campaign):
            scene.bar("Morale is checked before initiative.")
        dice = (scene.die(who, each.initiative.sides, "initiative") for who, each in people.items())
        slots = [
            Slot(id=who, initiative=face + people[who].initiative.bonus)
            for who, face in zip(people, scene.roll(dice), strict=True)
        ]
        scene.fight = scene.fight.but(
            round=number, morale_checked=False, order=_ranked(scene, slots)
        )
        detail = ", ".join(f"{scene.label(s.id)} ({s.initiative})" for s in scene.fight.order)
        for copy in scene.fight.combatants:
            if isinstance(copy.block, Vehicle):  # it has no turn of its own to burn in
                _burn(scene, copy.id)
        _pass_on(scene)
        return Receipt(title=f"Round {number}", detail=detail, kind=Kind.ROLL)


class NextTurn(Play):
    def play(self, scene: Scene) -> Receipt:
        if all(slot.turn is Turn.DONE for slot in scene.campaign.slots):
            raise RuleError("Nobody is waiting for a turn. Roll initiative.")
        if slot := scene.fight.acting:
            _end_turn(scene, slot)
        _pass_on(scene)
        if slot := scene.fight.acting:
            return Receipt(title=f"{scene.label(slot.id)}'s turn", kind=Kind.STORY)
        return Receipt(title=f"End of round {scene.fight.round}", kind=Kind.STORY)


@dataclass(frozen=True)
class GiveTurn(Play):
    """Out of order, as when tied players choose who goes first. Whoever was acting waits."""

    who: int

    def play(self, scene: Scene) -> Receipt:
        label = scene.able(self.who).label
        if not scene.fight.round:
            raise RuleError("No round has begun. Roll initiative first.")
        if not find(scene.fight.order, self.who):
            scene.fight = scene.fight.but(
                order=(*scene.fight.order, Slot(id=self.who, initiative=0))
            )
        if slot := scene.fight.acting:
            scene.fight = scene.fight.with_slot(slot.but(turn=Turn.WAITING))
        _begin_turn(scene, self.who)
        return Receipt(title=f"{label}'s turn")


@dataclass(frozen=True)
class SetInitiative(Play):
    who: int
    total: int

    def play(self, scene: Scene) -> Receipt:
        label = scene.able(self.who).label
        if not scene.fight.round:
            raise RuleError("No round has begun. Roll initiative first.")
        slots = {each.id: each for each in scene.fight.order}
        slot = slots.get(self.who) or Slot(id=self.who, initiative=0)
        slots[self.who] = slot.but(initiative=self.total)
        scene.fight = scene.fight.but(order=_ranked(scene, list(slots.values())))
        return Receipt(title=f"Initiative {self.total}", subject=label)


def _ranked(scene: Scene, slots: list[Slot]) -> list[Slot]:
    """The sort is stable, so roster order settles what the tie-breaks leave."""

    def standing(slot: Slot) -> tuple[int, ...]:
        person = scene.person(slot.id)
        reflexes = person.abilities.quickness, person.abilities.intuition, person.abilities.agility
        return slot.initiative, person.initiative.bonus, *reflexes, -list(Side).index(person.side)

    return sorted(slots, key=standing, reverse=True)


def _pass_on(scene: Scene) -> None:
    """To the next who lives through the start of their turn, if there is one."""
    while waiting := [slot for slot in scene.campaign.slots if slot.turn is Turn.WAITING]:
        _begin_turn(scene, waiting[0].id)
        if not scene.body(waiting[0].id).down:
            return
        scene.campaign = scene.campaign.tidied()


def _end_round(scene: Scene) -> None:
    if slot := scene.fight.acting:
        _end_turn(scene, slot)
    for who in [each.id for each in scene.campaign.party] + [
        each.id for each in scene.fight.combatants
    ]:
        if scene.body(who).has(Status.DYING):
            _count_down(scene, who, Status.DYING)
            scene.tell(who, "is still dying" if scene.body(who).has(Status.DYING) else "dies")


def _begin_turn(scene: Scene, who: int) -> None:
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


def _end_turn(scene: Scene, slot: Slot) -> None:
    who = slot.id
    scene.fight = scene.fight.with_slot(slot.but(turn=Turn.DONE, actions=0))
    scene.put(who, scene.body(who).free_of(Status.AIMING))
    if (ride := _driven_by(scene, who)) and Act.DRIVE not in slot.used:
        keep_control(scene, ride.id)
    body, copy = scene.body(who), find(scene.fight.combatants, who)
    if copy and slot.bolting and body.has(Status.FLEEING):
        fled = copy.but(fate=Fate.RETREATED, block=body.free_of(Status.FLEEING))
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

"""Initiative, and whose turn it is."""

from collections.abc import Iterable

from tracker.core.errors import RuleError
from tracker.core.public import Turn
from tracker.core.receipt import Kind, Receipt
from tracker.core.value import replacing
from tracker.games.sentius.body import Side
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.commands.deed import Play
from tracker.games.sentius.commands.nerve import CheckMorale, morale_is_due
from tracker.games.sentius.commands.upkeep import (
    begin_round,
    begin_turn,
    end_round,
    end_turn,
    pass_on,
)
from tracker.games.sentius.encounter import Slot
from tracker.games.sentius.scene import Scene


def next_step(campaign: SentiusCampaign) -> Play:
    """What moves the fight on: the next turn, the morale checks, or the next round."""
    if any(slot.turn is not Turn.DONE for slot in campaign.slots):
        return NextTurn()
    return CheckMorale() if morale_is_due(campaign) else NewRound()


class NewRound(Play, frozen=True):
    def play(self, scene: Scene) -> Receipt:
        if scene.fight.round:
            end_round(scene)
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
        begin_round(scene)
        return Receipt(title=f"Round {number}", detail=detail, kind=Kind.ROLL)


class NextTurn(Play, frozen=True):
    def play(self, scene: Scene) -> Receipt:
        if all(slot.turn is Turn.DONE for slot in scene.campaign.slots):
            raise RuleError("Nobody is waiting for a turn. Roll initiative.")
        if slot := scene.fight.acting:
            end_turn(scene, slot)
        pass_on(scene)
        if slot := scene.fight.acting:
            return Receipt(title=f"{scene.label(slot.id)}'s turn", kind=Kind.STORY)
        return Receipt(title=f"End of round {scene.fight.round}", kind=Kind.STORY)


class GiveTurn(Play, frozen=True):
    """Out of order, as when tied players choose who goes first. Whoever was acting waits."""

    who: int

    def play(self, scene: Scene) -> Receipt:
        _seat(scene, self.who)
        if slot := scene.fight.acting:
            scene.fight = scene.fight.with_slot(slot.but(turn=Turn.WAITING))
        begin_turn(scene, self.who)
        return Receipt(title=f"{scene.label(self.who)}'s turn")


class SetInitiative(Play, frozen=True):
    who: int
    total: int

    def play(self, scene: Scene) -> Receipt:
        slot = _seat(scene, self.who).but(initiative=self.total)
        scene.fight = scene.fight.but(order=_ranked(scene, replacing(scene.fight.order, slot)))
        return Receipt(title=f"Initiative {self.total}", subject=scene.label(self.who))


def _seat(scene: Scene, who: int) -> Slot:
    """Their place in this round. A newcomer is given the last."""
    scene.able(who)
    if not scene.fight.round:
        raise RuleError("No round has begun. Roll initiative first.")
    if not (slot := scene.campaign.slot_of(who)):
        slot = Slot(id=who, initiative=0)
        scene.fight = scene.fight.but(order=(*scene.fight.order, slot))
    return slot


def _ranked(scene: Scene, slots: Iterable[Slot]) -> list[Slot]:
    """The sort is stable, so roster order settles what the tie-breaks leave."""

    def standing(slot: Slot) -> tuple[int, ...]:
        person = scene.person(slot.id)
        reflexes = person.abilities.quickness, person.abilities.intuition, person.abilities.agility
        return slot.initiative, person.initiative.bonus, *reflexes, -list(Side).index(person.side)

    return sorted(slots, key=standing, reverse=True)

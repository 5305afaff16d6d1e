"""Initiative, and whose turn it is."""

from collections.abc import Iterable

from tracker.engine.public_view import TurnState
from tracker.errors import RuleError
from tracker.games.sentius.commands.base import SentiusCommand
from tracker.games.sentius.commands.nerve import CheckMorale, morale_is_due
from tracker.games.sentius.commands.upkeep import (
    begin_round,
    begin_turn,
    end_round,
    end_turn,
    pass_on,
)
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import Side
from tracker.games.sentius.model.encounter import Slot
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.value import replacing


def next_step(campaign: SentiusCampaign) -> SentiusCommand:
    """What moves the fight on: the next turn, the morale checks, or the next round."""
    if any(slot.turn is not TurnState.DONE for slot in campaign.slots):
        return NextTurn()
    return CheckMorale() if morale_is_due(campaign) else NewRound()


class NewRound(SentiusCommand, frozen=True):
    def play(self, resolution: SentiusResolution) -> Receipt:
        if resolution.fight.round:
            end_round(resolution)
        number, unfound = resolution.fight.round + 1, resolution.campaign.unfound_ids
        beings = {who: each for who, each in resolution.campaign.able.items() if who not in unfound}
        if not beings:
            raise RuleError("Nobody is left to take a turn. End the encounter.")
        if morale_is_due(resolution.campaign):
            resolution.forbid("Morale is checked before initiative.")
        dice = (
            resolution.die(who, each.initiative.sides, "initiative") for who, each in beings.items()
        )
        slots = [
            Slot(id=who, initiative=face + beings[who].initiative.bonus)
            for who, face in zip(beings, resolution.roll(*dice), strict=True)
        ]
        resolution.fight = resolution.fight.but(
            round=number, morale_checked=False, order=_ranked(resolution, slots)
        )
        detail = ", ".join(
            f"{resolution.label(s.id)} ({s.initiative})" for s in resolution.fight.order
        )
        begin_round(resolution)
        receipt = Receipt(title=f"Round {number}", detail=detail, kind=ReceiptKind.ROLL)
        return resolution.leading(receipt)


class NextTurn(SentiusCommand, frozen=True):
    def play(self, resolution: SentiusResolution) -> Receipt:
        if all(slot.turn is TurnState.DONE for slot in resolution.campaign.slots):
            raise RuleError("Nobody is waiting for a turn. Roll initiative.")
        if slot := resolution.fight.acting:
            end_turn(resolution, slot)
        pass_on(resolution)
        title = f"End of round {resolution.fight.round}"
        if slot := resolution.fight.acting:
            title = f"{resolution.label(slot.id)}'s turn"
        return resolution.headed(Receipt(title=title, kind=ReceiptKind.STORY))


class GiveTurn(SentiusCommand, frozen=True):
    """Out of order, as when tied players choose who goes first. Whoever was acting waits."""

    who: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        _ensure_slot(resolution, self.who)
        if slot := resolution.fight.acting:
            resolution.fight = resolution.fight.with_slot(slot.but(turn=TurnState.WAITING))
        begin_turn(resolution, self.who)
        return resolution.headed(Receipt(title=f"{resolution.label(self.who)}'s turn"))


class SetInitiative(SentiusCommand, frozen=True):
    who: int
    total: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        slot = _ensure_slot(resolution, self.who).but(initiative=self.total)
        resolution.fight = resolution.fight.but(
            order=_ranked(resolution, replacing(resolution.fight.order, slot))
        )
        return Receipt(title=f"Initiative {self.total}", subject=resolution.label(self.who))


def _ensure_slot(resolution: SentiusResolution, who: int) -> Slot:
    """Their slot in this round. A newcomer is added last."""
    resolution.able(who)
    if not resolution.fight.round:
        raise RuleError("No round has begun. Roll initiative first.")
    if not (slot := resolution.campaign.slot_of(who)):
        slot = Slot(id=who, initiative=0)
        resolution.fight = resolution.fight.but(order=(*resolution.fight.order, slot))
    return slot


def _ranked(resolution: SentiusResolution, slots: Iterable[Slot]) -> list[Slot]:
    """The sort is stable, so roster order settles what the tie-breaks leave."""

    def standing(slot: Slot) -> tuple[int, ...]:
        being = resolution.being(slot.id)
        reflexes = being.abilities.quickness, being.abilities.intuition, being.abilities.agility
        return slot.initiative, being.initiative.bonus, *reflexes, -list(Side).index(being.side)

    return sorted(slots, key=standing, reverse=True)

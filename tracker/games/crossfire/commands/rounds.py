"""Starting the next round, and granting or passing an action."""

from tracker.dice.rolling import Dice
from tracker.engine.command import AnyCommand, Applied, Command
from tracker.errors import RuleError
from tracker.games.crossfire.commands.acting import Done, Move, require_in_play
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.condition import ConditionName, CrossfireCondition
from tracker.games.crossfire.model.rounds import dealt
from tracker.games.crossfire.rules.death import wound
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.model.participant import participant_of
from tracker.model.receipt import Receipt, ReceiptKind


class NextRound(Command[CrossfireCampaign], frozen=True):
    """Also works between fights, since poison outlasts the last monster."""

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        resolution = CrossfireResolution(campaign, dice)
        for participant_id, creature in campaign.in_play.items():
            if (poison := creature.condition(ConditionName.POISONED)) and not poison.new:
                wound(resolution, participant_id, poison.strength, poison.credit, "poison")
                resolution.lead_with(participant_id, "suffers from poison")
                if resolution.is_dead(participant_id):
                    resolution.highlight(participant_id, "dies of poison")
            if creature.conditions and not resolution.is_dead(participant_id):
                left = [*filter(None, map(_older, creature.conditions))]
                resolution.put(
                    participant_id, resolution.creature(participant_id).but(conditions=left)
                )
        after, title = resolution.campaign, "A round passes"
        if after.encounter:
            after = after.with_round(dealt(after.paces(), after.encounter.round))
            title = f"Round {after.running.round.number}"
        receipt = Receipt(title=title, kind=ReceiptKind.STORY, remarks=tuple(resolution.remarks))
        return Applied(after, resolution.headed(receipt))


class GrantAction(Command[CrossfireCampaign], frozen=True):
    participant_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        require_in_play(campaign, self.participant_id)
        who = participant_of(campaign, self.participant_id)
        if who.creature.condition(ConditionName.PARALYSED):
            raise RuleError(f"{who.label} is paralysed. Lift that first.")
        after = campaign.with_round(campaign.running.round.granting(who.id))
        return Applied(after, Receipt(title="Grant an action", subject=who.label))


def onward(campaign: CrossfireCampaign) -> AnyCommand:
    """Passes the current action, or ends a round that has none left."""
    return NextRound() if campaign.acting_id is None else Move(campaign.acting_id)


def _older(held: CrossfireCondition) -> CrossfireCondition | None:
    if held.new or held.count is None:
        return held.but(new=False)
    return held.but(count=held.count - 1) if held.count > 1 else None

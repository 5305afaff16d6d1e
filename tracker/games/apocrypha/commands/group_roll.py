"""One roll for each character present."""

from collections.abc import Sequence

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.commands.roll import DICE, Roll
from tracker.games.apocrypha.model.attempt import Attempt
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.rules.outcome import Outcome
from tracker.model.receipt import Receipt, ReceiptKind


class GroupRoll(Move, frozen=True):
    attempt: Attempt
    """Each character makes it in turn, whoever its roller is."""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        if not campaign.party:
            raise RuleError("Nobody is in the party. Add a character first.")
        after, outcomes, remarks = campaign, [], []
        for character in campaign.party:
            faces = dice.roll(*DICE.values())
            done = Roll(self.attempt.but(roller_id=character.id)).carry_out(after, Dice(faces))
            after, told = done.campaign, done.receipt
            assert after.last_roll
            outcomes.append(after.last_roll.outcome)
            remarks += [f"{character.name}: {told.title}, {told.detail}.", *told.remarks]
        target_id = self.attempt.target_id
        receipt = Receipt(
            title="Everyone rolls",
            subject=tally(outcomes),
            detail=f"Reacting to {campaign.label(target_id)}" if target_id else "",
            narration=self.attempt.narration,
            kind=ReceiptKind.ROLL,
            remarks=tuple(remarks),
        )
        return Applied(after, receipt)


def tally(outcomes: Sequence[Outcome]) -> str:
    return f"{sum(each.succeeded for each in outcomes)} of {len(outcomes)} succeeded"

"""The rules. The shared code adds the dice and the changed values to each receipt."""

from tests.fifth_game.model import Body, PebbleCampaign
from tracker.dice.rolling import Dice, Die
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.participant import Participant, participant_of, participants_of, with_creature
from tracker.model.receipt import Receipt, ReceiptKind


def standing(campaign: PebbleCampaign) -> list[Participant[Body]]:
    return [
        w
        for w in participants_of(campaign)
        if (w.combatant.standing if w.combatant else not w.creature.dead)
    ]


class Throw(Command[PebbleCampaign], frozen=True):
    thrower_id: int
    target_id: int

    def carry_out(self, campaign: PebbleCampaign, dice: Dice) -> Applied[PebbleCampaign]:
        thrower, target = (
            participant_of(campaign, self.thrower_id),
            participant_of(campaign, self.target_id),
        )
        if thrower not in standing(campaign):
            raise RuleError(f"{thrower.label} is out of the fight. Choose another thrower.")
        [face] = dice.roll(Die(6, "throw"))
        hit = face > target.creature.guard
        struck = target.creature.but(lost=target.creature.lost + hit * campaign.house_rules.sting)
        after = with_creature(campaign, target.id, struck).but(throws=campaign.throws + 1)
        title, subject = "Hit" if hit else "Miss", f"{thrower.label} at {target.label}"
        return Applied(after, Receipt(title=title, subject=subject, kind=ReceiptKind.ROLL))


class SetGrit(Command[PebbleCampaign], frozen=True):
    participant_id: int
    left: int

    def carry_out(self, campaign: PebbleCampaign, dice: Dice) -> Applied[PebbleCampaign]:
        who = participant_of(campaign, self.participant_id)
        if not 0 <= self.left <= who.creature.grit:
            raise RuleError(f"The grit of {who.label} is 0 to {who.creature.grit}.")
        after = with_creature(
            campaign, who.id, who.creature.but(lost=who.creature.grit - self.left)
        )
        return Applied(after, Receipt(title="Set grit", subject=who.label))

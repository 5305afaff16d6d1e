"""The rules. The shared code adds the dice and the changed values to each receipt."""

from tests.fifth_game.model import Body, PebbleCampaign
from tracker.core.command import Applied, Command
from tracker.core.errors import RuleError
from tracker.core.fighters import Fighter, fighter, fighters, with_body
from tracker.core.receipt import Kind, Receipt
from tracker.dice.rolling import Dice, Die


def standing(campaign: PebbleCampaign) -> list[Fighter[Body]]:
    return [w for w in fighters(campaign) if (w.copy.standing if w.copy else not w.body.dead)]


class Throw(Command[PebbleCampaign], frozen=True):
    thrower_id: int
    target_id: int

    def carry_out(self, campaign: PebbleCampaign, dice: Dice) -> Applied[PebbleCampaign]:
        thrower, target = fighter(campaign, self.thrower_id), fighter(campaign, self.target_id)
        if thrower not in standing(campaign):
            raise RuleError(f"{thrower.label} is out of the fight. Choose another thrower.")
        [face] = dice.roll(Die(6, "throw"))
        hit = face > target.body.guard
        struck = target.body.but(lost=target.body.lost + hit * campaign.house_rules.sting)
        after = with_body(campaign, target.id, struck).but(throws=campaign.throws + 1)
        title, subject = "Hit" if hit else "Miss", f"{thrower.label} at {target.label}"
        return Applied(after, Receipt(title=title, subject=subject, kind=Kind.ROLL))


class SetGrit(Command[PebbleCampaign], frozen=True):
    fighter_id: int
    left: int

    def carry_out(self, campaign: PebbleCampaign, dice: Dice) -> Applied[PebbleCampaign]:
        who = fighter(campaign, self.fighter_id)
        if not 0 <= self.left <= who.body.grit:
            raise RuleError(f"The grit of {who.label} is 0 to {who.body.grit}.")
        after = with_body(campaign, who.id, who.body.but(lost=who.body.grit - self.left))
        return Applied(after, Receipt(title="Set grit", subject=who.label))

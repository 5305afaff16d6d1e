"""The rules. The shared code adds the dice and the changed values to each receipt."""

from tests.fifth_game.model import PebbleCampaign, PebbleCreature
from tracker.dice.rolling import Dice, Die
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.participant import Participant, participant_of, participants_of
from tracker.model.receipt import Receipt, ReceiptKind


def standing(campaign: PebbleCampaign) -> list[Participant[PebbleCreature]]:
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
        foe = thrower.combatant is not None
        automatic = foe and campaign.house_rules.roll_for_foes
        die = Die(6, "throw", automatic=automatic, roller=thrower.label, for_player=not foe)
        [face] = dice.roll(die)
        hit = face > target.creature.guard
        struck = target.creature.but(lost=target.creature.lost + hit * campaign.house_rules.sting)
        after = campaign.with_creature(target.id, struck).but(throws=campaign.throws + 1)
        title, subject = "Hit" if hit else "Miss", f"{thrower.label} at {target.label}"
        return Applied(after, Receipt(title=title, subject=subject, kind=ReceiptKind.ROLL))

"""Moving the fight on."""

from tracker.core.command import AnyCommand, Applied, Command
from tracker.core.errors import RuleError
from tracker.core.fighters import fighter
from tracker.core.receipt import Kind, Receipt
from tracker.dice.rolling import Dice
from tracker.games.crossfire.affliction import Affliction, Ailment
from tracker.games.crossfire.campaign import CrossfireCampaign
from tracker.games.crossfire.combat.death import wound
from tracker.games.crossfire.combat.scene import Scene
from tracker.games.crossfire.commands.acting import Done, Move, require_in_play
from tracker.games.crossfire.rounds import dealt


class NextRound(Command[CrossfireCampaign], frozen=True):
    """Between fights too, since poison does not stop when the last monster falls."""

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        scene = Scene(campaign, dice)
        for fighter_id, body in campaign.in_play.items():
            if (poison := body.suffers(Ailment.POISONED)) and not poison.new:
                wound(scene, fighter_id, poison.strength, poison.credit, "poison")
            if body.conditions and not scene.is_dead(fighter_id):
                left = [*filter(None, map(_older, body.conditions))]
                scene[fighter_id] = scene[fighter_id].but(conditions=left)
        after, title = scene.after(), "A round passes"
        if after.encounter:
            after = after.with_round(dealt(after.paces(), after.encounter.round))
            title = f"Round {after.running.round.number}"
        return Applied(after, Receipt(title=title, kind=Kind.STORY, remarks=tuple(scene.remarks)))


class GrantAction(Command[CrossfireCampaign], frozen=True):
    fighter_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        require_in_play(campaign, self.fighter_id)
        who = fighter(campaign, self.fighter_id)
        if who.body.suffers(Ailment.PARALYSED):
            raise RuleError(f"{who.label} is paralysed. Lift that first.")
        after = campaign.with_round(campaign.running.round.granting(who.id))
        return Applied(after, Receipt(title="Grant an action", subject=who.label))


def onward(campaign: CrossfireCampaign) -> AnyCommand:
    """Passes the action in hand, or ends a round that has none left."""
    return NextRound() if campaign.acting_id is None else Move(campaign.acting_id)


def _older(held: Affliction) -> Affliction | None:
    if held.new or held.count is None:
        return held.but(new=False)
    return held.but(count=held.count - 1) if held.count > 1 else None

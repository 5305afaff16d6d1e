"""The tactics that the forecast uses to simulate a fight."""

from tracker.api.round_tactics import RoundTactics
from tracker.api.tactics import Tactics
from tracker.engine.command import AnyCommand
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.commands.rounds import onward
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.condition import ConditionName
from tracker.games.crossfire.rules.odds import odds


class CrossfireTactics(RoundTactics[CrossfireCampaign]):
    statement = (
        "Everyone uses their best attack on the enemy with the fewest hit points. Spells take one "
        "target and never run out, and nobody drinks, runs away or comes back from the dead."
    )

    def staged(self, campaign: CrossfireCampaign) -> CrossfireCampaign:
        return super().staged(campaign).but(aside=(), floor=()).normalized()

    def next_command(self, campaign: CrossfireCampaign) -> AnyCommand:
        if (actor_id := campaign.acting_id) is None:
            return onward(campaign)
        in_play = campaign.in_play
        actor = in_play[actor_id]
        target_id = min(campaign.enemies_of(actor_id), key=lambda each: in_play[each].hp)
        usable = [at for at, each in enumerate(actor.attacks) if each.shots != 0]

        def expected_damage(place: int) -> float:
            attack = actor.attacks[place]
            expected = odds(campaign, actor, in_play[target_id], attack).damage
            return float(expected) * (attack.ticks if attack.is_spell else 1)

        if not usable or actor.condition(ConditionName.PARALYSED):
            return onward(campaign)
        best = max(usable, key=expected_damage) if len(usable) > 1 else usable[0]
        return UseAttack(actor_id, best, (target_id,))

    def party_won(self, campaign: CrossfireCampaign) -> bool | None:
        if all(each.out for each in campaign.party):
            return False
        return None if any(each.standing for each in campaign.combatants) else True

    def clock(self, campaign: CrossfireCampaign) -> int:
        """A round counts from its first action."""
        now = campaign.running.round
        return now.number if any(each.done for each in now.slots) else now.number - 1


TACTICS: Tactics[CrossfireCampaign] = CrossfireTactics()

"""The forecast's tactics. Both sides play alike, so equal sides come out even."""

from tracker.api.round_tactics import RoundTactics
from tracker.api.tactics import Tactics
from tracker.games.ogre_dust.commands import Move
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.initiative import Initiative
from tracker.games.ogre_dust.commands.turns import Pass
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Phase, Side, TurnOrder
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.statuses import stopped_by
from tracker.games.ogre_dust.rules.suggestions import best_attack
from tracker.games.ogre_dust.rules.turn_order import likeliest


class OgreTactics(RoundTactics[OgreCampaign]):
    statement = (
        "Everyone makes their best attack on the weakest enemy and hands the turn to a friend, "
        "with the map off and no powers or optional hooks."
    )

    def staged(self, campaign: OgreCampaign) -> OgreCampaign:
        return super().staged(campaign).but(house_rules=campaign.house_rules.but(use_map=False))

    def next_command(self, campaign: OgreCampaign) -> Move:
        if not campaign.order:
            return Initiative()
        who = _next_to_act(campaign, campaign.order)
        if not who.creature.attacks or stopped_by(campaign, who):
            return Pass(who.id)
        target = min(campaign.enemies(who), key=lambda each: each.creature.life)
        attack = best_attack(campaign, who, list(who.creature.attacks), target)
        return Strike(who.id, attack.name, target.id)

    def party_won(self, campaign: OgreCampaign) -> bool | None:
        sides = set(map(campaign.side, campaign.standing()))
        return None if len(sides) > 1 else Side.PARTY in sides

    def clock(self, campaign: OgreCampaign) -> int:
        return campaign.order.round if campaign.order else 0


def _next_to_act(campaign: OgreCampaign, order: TurnOrder) -> OgreParticipant:
    last = campaign.who(order.acting) if order.acting else None
    if last and not order.action_used and not campaign.absence(last):
        return last
    ready = [] if order.phase is Phase.LEAVING else campaign.waiting()
    return likeliest(campaign, order, ready or campaign.standing())


TACTICS: Tactics[OgreCampaign] = OgreTactics()

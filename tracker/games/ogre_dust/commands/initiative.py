"""The d6 that each side rolls, which begins the fight."""

from tracker.dice.rolling import Dice, Die
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Side, TurnOrder
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.model.last_action import LastAction

_MOST_TIES = 20


class Initiative(Move, frozen=True):
    party_modifier: int = 0
    foes_modifier: int = 0

    def bonus(self, campaign: OgreCampaign, side: Side) -> int:
        engaging = campaign.house_rules.engaging_bonus if campaign.running.engaging is side else 0
        return engaging + (self.party_modifier if side is Side.PARTY else self.foes_modifier)

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if campaign.running.order:
            raise RuleError("The fight has already begun. Pick who acts next.")
        rules = campaign.house_rules
        pair = (
            Die(6, "party's d6", roller="a player", for_player=True),
            Die(6, "foes' d6", automatic=rules.roll_for_foes, roller="the GM"),
        )
        engaging = campaign.running.engaging
        # With nobody engaging, there is no side for a tie to go to.
        for _ in range(1 if engaging and not rules.reroll_ties else _MOST_TIES):
            faces = zip(dice.roll(*pair), Side, strict=True)
            party, foes = (face + self.bonus(campaign, side) for face, side in faces)
            if party != foes:
                winner = Side.PARTY if party > foes else Side.FOES
                break
        else:
            winner = engaging or Side.PARTY
        headline = "The party goes first" if winner is Side.PARTY else "The foes go first"
        resolution, order = OgreResolution(campaign, dice), TurnOrder(opener=winner)
        resolution.change(order=order, order_seen=order)
        sides = () if any(self.bonus(campaign, side) for side in Side) else (6, 6)
        resolution.announce(LastAction(outcome=headline, faces=(party, foes), sides=sides))
        return resolution.done(headline, detail=f"{party} against {foes}")

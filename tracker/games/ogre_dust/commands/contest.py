"""A test of one attribute against another, or against a number of dice."""

from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.rules.dice_pools import Match, attribute_pool, pool
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.model.last_action import LastAction, targeting


class Contest(Move, frozen=True):
    """A test that changes nothing by itself."""

    actor_id: int
    attribute: Attribute
    against: tuple[int, Attribute] | int
    """Someone's attribute, or a number of dice."""

    def match(self, campaign: OgreCampaign) -> Match:
        ours = attribute_pool(campaign, campaign.who(self.actor_id), self.attribute)
        if not isinstance(self.against, int):
            other_id, attribute = self.against
            return Match(ours, attribute_pool(campaign, campaign.who(other_id), attribute))
        if not 1 <= self.against <= 100:
            raise RuleError(f"A test is against 1 to 100 dice, not {self.against}.")
        return Match(ours, pool(campaign, None, "opposing dice", self.against))

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        ours, theirs = totals = self.match(campaign).totals(dice.roll)
        outcome = "Won" if ours > theirs else "Lost" if ours < theirs else "Tied"
        other_id = None if isinstance(self.against, int) else self.against[0]
        resolution, what = OgreResolution(campaign, dice), f"{self.attribute.label} test"
        resolution.announce(
            LastAction(
                actor_id=self.actor_id,
                targets=targeting(other_id),
                name=what,
                outcome=outcome,
                faces=totals,
            )
        )
        subject = campaign.who(self.actor_id).label
        if other_id:
            subject += f" against {campaign.who(other_id).label}"
        return resolution.done(f"{what} {outcome.lower()}", subject, f"{ours} against {theirs}")

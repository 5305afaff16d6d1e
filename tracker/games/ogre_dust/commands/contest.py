"""A test of one attribute against another, or against a number of dice."""

from tracker.core.errors import RuleError
from tracker.dice.rolling import Dice
from tracker.games.ogre_dust.attributes import Attribute
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.fight import Deed
from tracker.games.ogre_dust.pools import Match, attribute_pool, pool
from tracker.games.ogre_dust.scene import Scene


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
        ours, theirs = totals = self.match(campaign).totals(dice)
        outcome = "Won" if ours > theirs else "Lost" if ours < theirs else "Tied"
        other_id = None if isinstance(self.against, int) else self.against[0]
        scene, what = Scene(campaign, dice), f"{self.attribute.label} test"
        scene.show(
            Deed(
                actor_id=self.actor_id,
                target_id=other_id,
                what=what,
                headline=outcome,
                totals=totals,
            )
        )
        subject = campaign.who(self.actor_id).label
        if other_id:
            subject += f" against {campaign.who(other_id).label}"
        return scene.done(f"{what} {outcome.lower()}", subject, f"{ours} against {theirs}")

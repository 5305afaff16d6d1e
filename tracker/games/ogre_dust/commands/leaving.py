"""Leaving the fight, and coming back to it."""

from tracker.dice.rolling import Dice
from tracker.engine.numbering import place_combatant
from tracker.engine.overriding import OverridableCommand
from tracker.games.ogre_dust.commands import Moved
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Exit, Phase, Way
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.games.ogre_dust.rules.statuses import stopped_by
from tracker.model.encounter import Fate
from tracker.model.last_action import LastAction
from tracker.model.value import without

_FATES: dict[Way | None, Fate] = {
    Way.FLED: Fate.RETREATED,
    Way.SURRENDERED: Fate.SURRENDERED,
    Way.DISARMED: Fate.SURRENDERED,
}
"""An adversary in hiding has no fate, since it may come back."""


class Leave(OverridableCommand[OgreCampaign], frozen=True):
    participant_id: int
    way: Way | None
    """None brings them back."""

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        resolution = OgreResolution(campaign, dice)
        fight = campaign.running
        who = campaign.who(self.participant_id)
        phase = fight.order.phase if fight.order else Phase.LEAVING
        if self.way and (phase is Phase.FIRST or (phase is Phase.SECOND and campaign.waiting())):
            self.forbid("Leaving comes once the second phase is over.")
        if self.way in (Way.FLED, Way.HIDING) and (status := stopped_by(campaign, who)):
            self.forbid(f"{who.label} has {status}, and cannot move.")
        fate = _FATES.get(self.way) if who.combatant else None
        if who.combatant:
            comes_out = self.way is None and campaign.absence(who) == Way.HIDING
            hidden = self.way is Way.HIDING or (who.combatant.hidden and not comes_out)
            fight = place_combatant(fight, who.combatant.but(fate=fate, hidden=hidden))
        gone = [Exit(id=who.id, way=self.way)] if self.way and not fate else []
        fight = fight.but(exits=(*without(fight.exits, who.id), *gone))
        resolution.campaign = campaign.but(encounter=fight)
        headline = self.way.capitalize() if self.way else "Back in the fight"
        resolution.announce(LastAction(actor_id=who.id, outcome=headline))
        return resolution.done(headline, who.label)

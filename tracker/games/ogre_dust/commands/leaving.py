"""Leaving the fight, and coming back to it."""

from tracker.core.encounter import Fate
from tracker.core.numbering import seated
from tracker.core.overruling import Ruled
from tracker.core.value import without
from tracker.dice.rolling import Dice
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands import Moved
from tracker.games.ogre_dust.fight import Deed, Exit, Phase, Way
from tracker.games.ogre_dust.scene import Scene


class Leave(Ruled[OgreCampaign], frozen=True):
    fighter_id: int
    way: Way | None
    """None brings them back."""

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        scene, fight, who = Scene(campaign, dice), campaign.running, campaign.who(self.fighter_id)
        phase = fight.order.phase if fight.order else Phase.LEAVING
        if self.way and (phase is Phase.FIRST or (phase is Phase.SECOND and campaign.waiting())):
            self.forbid("Leaving comes once the second phase is over.")
        if who.copy:
            yielding = self.way in (Way.SURRENDERED, Way.DISARMED)
            fate = (Fate.SURRENDERED if yielding else Fate.RETREATED) if self.way else None
            copy = who.copy.but(fate=fate, hidden=who.hidden or self.way is Way.HIDING)
            scene.campaign = campaign.but(encounter=seated(fight, copy))
        else:
            gone = [Exit(id=who.id, way=self.way)] if self.way else []
            scene.change(exits=(*without(fight.exits, who.id), *gone))
        headline = self.way.capitalize() if self.way else "Back in the fight"
        scene.show(Deed(actor_id=who.id, headline=headline))
        return scene.done(headline, who.label)

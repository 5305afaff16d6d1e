"""The commands of Ogre Dust."""

from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.roster import OgreParticipant

Move = Command[OgreCampaign]
Moved = Applied[OgreCampaign]


def in_the_fight(campaign: OgreCampaign, participant_id: int) -> OgreParticipant:
    who = campaign.who(participant_id)
    if absence := campaign.absence(who):
        remedy = "Raise their Bone" if who.creature.dead else "Bring them back"
        raise RuleError(f"{who.label} is out of the fight ({absence}). {remedy} first.")
    return who

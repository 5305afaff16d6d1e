"""The commands of Ogre Dust."""

from tracker.core.command import Applied, Command
from tracker.core.errors import RuleError
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.muster import Who

Move = Command[OgreCampaign]
Moved = Applied[OgreCampaign]


def in_the_fight(campaign: OgreCampaign, fighter_id: int) -> Who:
    who = campaign.who(fighter_id)
    if absence := campaign.absence(who):
        remedy = "Raise their Bone" if who.body.dead else "Bring them back"
        raise RuleError(f"{who.label} is out of the fight ({absence}). {remedy} first.")
    return who

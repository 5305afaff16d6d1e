"""The commands of Ogre Dust."""

from dataclasses import dataclass, field

from tracker.core.command import Applied, Command
from tracker.core.errors import RuleError
from tracker.games.ogre_dust.campaign import OgreCampaign, Who

Move = Command[OgreCampaign]
Moved = Applied[OgreCampaign]


class Illegal(RuleError):
    """Against the rules, but possible: the same command goes through once it is overruled."""


@dataclass(frozen=True)
class Ruled(Move):
    overruled: bool = field(default=False, kw_only=True)

    def forbid(self, reason: str) -> None:
        if reason and not self.overruled:
            raise Illegal(f"{reason} You can overrule.")


def in_the_fight(campaign: OgreCampaign, fighter_id: int) -> Who:
    who = campaign.who(fighter_id)
    if absence := campaign.absence(who):
        remedy = "Raise their Bone" if who.body.dead else "Bring them back"
        raise RuleError(f"{who.label} is out of the fight ({absence}). {remedy} first.")
    return who

"""What the GM sets directly, with no roll and no fight needed."""

from collections.abc import Iterator

from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.model.attributes import MOST, Harm
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.definitions import Definitions
from tracker.games.ogre_dust.model.encounter import Side
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.model.receipt import Receipt


class Hurt(Move, frozen=True):
    """Damage from no attacker, such as a fall. It spills over and sets off hooks."""

    participant_id: int
    harm: Harm

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        resolution = OgreResolution(campaign, dice)
        resolution.wound(self.participant_id, [self.harm])
        return resolution.done(f"Damage {self.harm}", campaign.who(self.participant_id).label)


class SetGrade(Move, frozen=True):
    participant_id: int
    status: str
    grade: int

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if not 0 <= self.grade <= MOST:
            raise RuleError(f"A grade runs from 0 to {MOST}, not {self.grade}.")
        resolution = OgreResolution(campaign, dice)
        resolution.set_grade(self.participant_id, self.status, self.grade)
        resolution.settle()
        receipt = Receipt(title=f"Set {self.status}", remarks=tuple(resolution.remarks))
        return Moved(resolution.campaign, receipt)


class SetSide(Move, frozen=True):
    combatant_id: int
    side: Side

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        fight = campaign.running
        combatant = fight.combatant(self.combatant_id)
        others = set(fight.allies) - {combatant.id}
        allies = others | {combatant.id} if self.side is Side.PARTY else others
        receipt = Receipt(title=f"Joins the {self.side}", subject=fight.label(combatant))
        return Moved(campaign.with_fight(allies=sorted(allies)), receipt)


class SaveDefinitions(Move, frozen=True):
    definitions: Definitions
    what: str

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        after = campaign.but(definitions=self.definitions)
        receipt = Receipt(title=f"Edit {self.what}", remarks=tuple(_idle_hazards(after)))
        return Moved(after, receipt)


def _idle_hazards(campaign: OgreCampaign) -> Iterator[str]:
    """A slip in a name would otherwise leave a hazard harmless, without a word."""
    definitions = campaign.definitions
    for each in definitions.hazards:
        if definitions.status(each.status) not in definitions.statuses:
            yield f"{each.name} gives {each.status}, which is not a status, and so only a mark."
    for name in dict.fromkeys(each.name for each in campaign.map.hazards) if campaign.map else ():
        if not definitions.hazard(name):
            yield f"{name} is still painted on the map, but no longer gives anything."

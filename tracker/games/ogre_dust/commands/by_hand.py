"""What the GM sets directly, with no roll and no fight needed."""

from tracker.core.errors import RuleError
from tracker.core.fighters import with_body
from tracker.core.overruling import Ruled
from tracker.core.receipt import Kind, Receipt
from tracker.core.words import counted
from tracker.dice.rolling import Dice
from tracker.games.ogre_dust.attributes import MOST, Attribute, Harm
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.fight import Side
from tracker.games.ogre_dust.lore import Lore
from tracker.games.ogre_dust.scene import Scene


class SetPoints(Move, frozen=True):
    fighter_id: int
    attribute: Attribute
    points: int

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        who, name = campaign.who(self.fighter_id), self.attribute.label
        least = -MOST if self.attribute is Attribute.RESOLVE else 0
        most = who.body.most(self.attribute)
        if not least <= self.points <= most:
            raise RuleError(f"{who.label}'s {name} runs from {least} to {most}, not {self.points}.")
        after = with_body(campaign, who.id, who.body.at(self.attribute, self.points))
        return Moved(after, Receipt(title=f"Set {name}"))


class Hurt(Move, frozen=True):
    """Damage from no attacker, such as a fall. It spills over and sets off hooks."""

    fighter_id: int
    harm: Harm

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        scene = Scene(campaign, dice)
        scene.wound(self.fighter_id, [self.harm])
        return scene.done(f"Damage {self.harm}", campaign.who(self.fighter_id).label)


class SetGrade(Move, frozen=True):
    fighter_id: int
    status: str
    grade: int

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if not 0 <= self.grade <= MOST:
            raise RuleError(f"A grade runs from 0 to {MOST}, not {self.grade}.")
        body = campaign.who(self.fighter_id).body.graded(self.status, self.grade)
        return Moved(
            with_body(campaign, self.fighter_id, body), Receipt(title=f"Set {self.status}")
        )


class SetSide(Move, frozen=True):
    combatant_id: int
    side: Side

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        fight = campaign.running
        copy = fight.combatant(self.combatant_id)
        others = set(fight.allies) - {copy.id}
        allies = others | {copy.id} if self.side is Side.PARTY else others
        receipt = Receipt(title=f"Joins the {self.side}", subject=fight.label(copy))
        return Moved(campaign.with_fight(allies=sorted(allies)), receipt)


class Recover(Ruled[OgreCampaign], frozen=True):
    """For every character, and for the adversaries who keep their wounds."""

    days: int

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if not 1 <= self.days <= 9999:
            raise RuleError(f"From 1 to 9,999 days can pass, not {self.days}.")
        if campaign.order and campaign.standing(Side.FOES):
            self.forbid("The fight is still on. End it first.")
        for hero in campaign.characters:
            campaign = campaign.with_character(hero.rested(self.days))
        survivors = (each.rested(self.days) for each in campaign.survivors)
        after = campaign.but(
            survivors=[each for each in survivors if each.harm or each.public_name]
        )
        return Moved(
            after, Receipt(title="Rest", subject=counted(self.days, "day"), kind=Kind.STORY)
        )


class SaveLore(Move, frozen=True):
    lore: Lore
    what: str

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        return Moved(campaign.but(lore=self.lore), Receipt(title=f"Edit {self.what}"))

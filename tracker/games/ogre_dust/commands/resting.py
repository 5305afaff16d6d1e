"""Days of rest, before which statuses run their course."""

from tracker.dice.rolling import Dice
from tracker.engine.overriding import OverridableCommand
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Moved
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.encounter import Side
from tracker.games.ogre_dust.rules.statuses import harms_owed
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.words import counted, listed


class Recover(OverridableCommand[OgreCampaign], frozen=True):
    """For every character, and for the adversaries who keep their wounds.

    Overruled, it forgives what statuses still owe.
    """

    days: int

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if not 1 <= self.days <= 9999:
            raise RuleError(f"From 1 to 9,999 days can pass, not {self.days}.")
        if campaign.order and campaign.standing(Side.FOES):
            self.forbid("The fight is still on. End it first.")
        remarks = []
        for hero in campaign.characters:
            paid, cost = (hero, "") if self.overruled else _paid_up(campaign, hero)
            if cost and paid.dead:
                self.forbid(f"{cost} Lift it first.")
            remarks += [cost] if cost else []
            campaign = campaign.with_character(paid.rested(self.days))
        survivors = (each.rested(self.days) for each in campaign.survivors)
        receipt = Receipt(
            title="Rest",
            subject=counted(self.days, "day"),
            kind=ReceiptKind.STORY,
            remarks=tuple(remarks),
        )
        kept = [each for each in survivors if each.harm or each.public_name]
        return Moved(campaign.but(survivors=kept), receipt)


def costs_something(campaign: OgreCampaign) -> bool:
    """Whether any character's statuses have damage to deal before a rest."""
    return any(_paid_up(campaign, each)[1] for each in campaign.characters)


def _paid_up(campaign: OgreCampaign, hero: Hero) -> tuple[Hero, str]:
    """The hero once their statuses have worn off, and a sentence on what that costs, if any."""
    if hero.dead or not (owed := list(harms_owed(campaign.definitions, hero))):
        return hero, ""
    paid = hero
    for _, harm in owed:
        paid = paid.hurt(harm.attribute, harm.amount, campaign.house_rules.frail_when_broken)
    lasting = [
        f"{lost} {each.label}"
        for each in (Attribute.BONE, Attribute.RESOLVE)
        if (lost := hero.left(each) - paid.left(each))
    ]
    outcome = f"costs {listed(lasting)}" if lasting else "the night heals"
    debts = listed(f"{harm} to {status}" for status, harm in owed)
    return paid, f"{hero.name} still owes {debts}, which {'kills them' if paid.dead else outcome}."

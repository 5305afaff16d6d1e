"""Commands that give someone a portrait, or put it on the display."""

from tracker.commands.pictures import with_picture
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.masks import masks_in_force
from tracker.engine.portraits import everyone, introducing, introducing_combatant, with_portrait
from tracker.engine.visibility import public_portrait, seen
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.picture import Picture, Portrait
from tracker.model.portrait_owner import OwnerKind, PortraitOwner, owner_of
from tracker.model.receipt import Receipt, ReceiptKind


class SetPortrait(Command[AnyCampaign], frozen=True):
    owner: PortraitOwner
    portrait: Portrait | None
    adding: Picture | None = None
    """A new picture that it is a part of, which joins the gallery in the same step."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        owner, remarks = self.owner, []
        if owner.kind is not OwnerKind.MASK and owner not in map(owner_of, everyone(campaign)):
            raise RuleError(f"{owner.name} is no longer in the campaign.")
        if self.adding:
            campaign, _ = with_picture(campaign, self.adding)
        masked = (e for e in campaign.combatants if e.block.masked and owner_of(e.block) == owner)
        if self.portrait and (one := next(masked, None)):
            remarks.append(f"The players do not see it while they know it as {one.public_name}.")
        title = "Portrait" if self.portrait else "Remove portrait"
        receipt = Receipt(title=title, subject=owner.name, remarks=tuple(remarks))
        return Applied(with_portrait(campaign, owner, self.portrait), receipt)


class ShowCombatant(Command[AnyCampaign], frozen=True):
    """Puts an adversary on the display, with the name and the portrait that the players know."""

    combatant_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        combatant = campaign.running.combatant(self.combatant_id)
        if not seen(campaign, combatant.id):
            raise RuleError(f"The players cannot see {combatant.block.name}. Reveal it first.")
        after = campaign.but(story=introducing_combatant(campaign, combatant))
        return Applied(after, _shown(combatant.public_name))


class ShowStatBlock(Command[AnyCampaign], frozen=True):
    """The same for an entry of the library, in the mask that a new copy would wear."""

    block_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        block = campaign.stat_block(self.block_id)
        block = block.but(public_name=next(iter(masks_in_force(campaign, block)), ""))
        name = block.public_name or block.name
        story = introducing(campaign.story, name, public_portrait(campaign, block))
        return Applied(campaign.but(story=story), _shown(name))


def _shown(name: str) -> Receipt:
    return Receipt(title="Shown", subject=name, kind=ReceiptKind.STORY)

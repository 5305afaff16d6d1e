"""Commands that edit the library. They do not affect the combatants on the table."""

from itertools import count

from tracker import limits
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.differences import edits_between
from tracker.engine.unique_names import namesake, with_stat_block
from tracker.model.campaign import AnyCampaign
from tracker.model.creature import StatBlock
from tracker.model.receipt import Change, Receipt
from tracker.model.value import find, without
from tracker.words import listed


class SaveStatBlock(Command[AnyCampaign], frozen=True):
    block: StatBlock

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        after, _ = with_stat_block(campaign, self.block.fresh())
        changes = edits_between(find(campaign.library, self.block.id), self.block.fresh())
        title = f"{'Edit' if self.block.id else 'Write'} {self.block.name}"
        return Applied(after, Receipt(title=title, changes=changes))


class DuplicateStatBlock(Command[AnyCampaign], frozen=True):
    block_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        block = campaign.stat_block(self.block_id)
        stem = block.name[: limits.NAME_LENGTH - len(" (copy 9999)")]
        names = (f"{stem} (copy{f' {n}' * (n > 1)})" for n in count(1))
        name = next(each for each in names if not namesake(campaign.library, each))
        after, _ = with_stat_block(campaign, block.but(id=0, name=name))
        return Applied(after, Receipt(title=f"Duplicate {block.name}"))


class DeleteStatBlock(Command[AnyCampaign], frozen=True):
    block_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        block, prepared, losing = campaign.stat_block(self.block_id), [], []
        for encounter in campaign.prepared:
            squads = tuple(each for each in encounter.squads if each.block_id != block.id)
            losing += [encounter.setting.title] * (squads != encounter.squads)
            prepared.append(encounter.but(squads=squads))
        after = campaign.but(
            library=without(campaign.library, block.id),
            survivors=without(campaign.survivors, block.id),
            prepared=prepared,
        )
        remarks = (f"It also leaves {listed(losing)}.",) if losing else ()
        return Applied(after, Receipt(title=f"Delete {block.name}", remarks=remarks))


class HealSurvivor(Command[AnyCampaign], frozen=True):
    block_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        block = campaign.stat_block(self.block_id)
        change = Change(what="", before=campaign.as_last_seen(block).wounds, after=block.wounds)
        receipt = Receipt(title=f"Heal {block.name}", changes=(change,))
        # Format 1 kept a mask in the survivor, and it must outlast the wounds.
        masked = (e.fresh() for e in campaign.survivors if e.id == block.id and e.public_name)
        survivors = (*without(campaign.survivors, block.id), *masked)
        return Applied(campaign.but(survivors=survivors), receipt)

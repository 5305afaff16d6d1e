"""Keeping the library. None of this reaches the copies in a fight."""

from itertools import count

from tracker.core import limits
from tracker.core.campaign import AnyCampaign
from tracker.core.changes import edits_between
from tracker.core.command import Applied, Command
from tracker.core.creature import Opponent
from tracker.core.receipt import Change, Receipt
from tracker.core.roster import namesake, with_entry
from tracker.core.value import find, without
from tracker.core.words import listed
from tracker.dice.rolling import Dice


class SaveEntry(Command[AnyCampaign], frozen=True):
    block: Opponent

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        after, _ = with_entry(campaign, self.block.fresh())
        changes = edits_between(find(campaign.library, self.block.id), self.block.fresh())
        title = f"{'Edit' if self.block.id else 'Write'} {self.block.name}"
        return Applied(after, Receipt(title=title, changes=changes))


class DuplicateEntry(Command[AnyCampaign], frozen=True):
    entry_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        entry = campaign.entry(self.entry_id)
        stem = entry.name[: limits.NAME_LENGTH - len(" (copy 9999)")]
        names = (f"{stem} (copy{f' {n}' * (n > 1)})" for n in count(1))
        name = next(each for each in names if not namesake(campaign.library, each))
        after, _ = with_entry(campaign, entry.but(id=0, name=name))
        return Applied(after, Receipt(title=f"Duplicate {entry.name}"))


class DeleteEntry(Command[AnyCampaign], frozen=True):
    entry_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        entry, prepared, losing = campaign.entry(self.entry_id), [], []
        for encounter in campaign.prepared:
            squads = tuple(each for each in encounter.squads if each.entry_id != entry.id)
            losing += [encounter.setting.title] * (squads != encounter.squads)
            prepared.append(encounter.but(squads=squads))
        after = campaign.but(
            library=without(campaign.library, entry.id),
            survivors=without(campaign.survivors, entry.id),
            prepared=prepared,
        )
        remarks = (f"It also leaves {listed(losing)}.",) if losing else ()
        return Applied(after, Receipt(title=f"Delete {entry.name}", remarks=remarks))


class HealSurvivor(Command[AnyCampaign], frozen=True):
    entry_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        entry = campaign.entry(self.entry_id)
        change = Change(what="", before=campaign.as_last_seen(entry).wounds, after=entry.wounds)
        receipt = Receipt(title=f"Heal {entry.name}", changes=(change,))
        healed = campaign.as_last_seen(entry).fresh()  # which may still wear a mask
        survivors = (*without(campaign.survivors, entry.id), *[healed] * (healed != entry))
        return Applied(campaign.but(survivors=survivors), receipt)

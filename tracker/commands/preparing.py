"""Commands that edit the list of prepared encounters."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.differences import edits_between
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import PreparedEncounter, Squad
from tracker.model.receipt import Change, Receipt
from tracker.model.value import find, replacing, without
from tracker.words import listed


def squad_summary(campaign: AnyCampaign, prepared: PreparedEncounter) -> str:
    def described(squad: Squad) -> str:
        notes = ["hidden"] * squad.hidden + [f"wave {squad.wave}"] * (squad.wave > 1)
        text = f"{squad.count} × {campaign.stat_block(squad.block_id).name}"
        return f"{text} ({', '.join(notes)})" if notes else text

    return listed(map(described, prepared.squads)) or "Nobody yet"


class SavePrepared(Command[AnyCampaign], frozen=True):
    prepared: PreparedEncounter
    """With the id 0, it is new."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(title=f"Prepare {self.prepared.setting.title}")
        if was := find(campaign.prepared, self.prepared.id):
            changes = edits_between(was.but(squads=self.prepared.squads), self.prepared)
            if was.squads != self.prepared.squads:
                before, now = squad_summary(campaign, was), squad_summary(campaign, self.prepared)
                changes += (Change(what="", before=before, after=now),)
            receipt = receipt.but(changes=changes)
            return Applied(
                campaign.but(prepared=replacing(campaign.prepared, self.prepared)), receipt
            )
        after, new_id = campaign.taking_id()
        return Applied(after.but(prepared=(*after.prepared, self.prepared.but(id=new_id))), receipt)


class DeletePrepared(Command[AnyCampaign], frozen=True):
    prepared_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(
            title=f"Delete {campaign.prepared_encounter(self.prepared_id).setting.title}"
        )
        return Applied(campaign.but(prepared=without(campaign.prepared, self.prepared_id)), receipt)

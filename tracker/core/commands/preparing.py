"""The ordered list of prepared encounters."""

from dataclasses import dataclass

from tracker.core.campaign import AnyCampaign
from tracker.core.command import Applied, Command
from tracker.core.encounter import PreparedEncounter
from tracker.core.errors import RuleError
from tracker.core.receipt import Receipt
from tracker.core.value import find, replacing, without
from tracker.dice.rolling import Dice


def prepared_encounter(campaign: AnyCampaign, prepared_id: int) -> PreparedEncounter:
    if found := find(campaign.prepared, prepared_id):
        return found
    raise RuleError("That encounter is no longer among the prepared.")


@dataclass(frozen=True)
class SavePrepared(Command[AnyCampaign]):
    prepared: PreparedEncounter
    """With the id 0, it is new."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(title=f"Prepare {self.prepared.setting.title}")
        if find(campaign.prepared, self.prepared.id):
            return Applied(
                campaign.but(prepared=replacing(campaign.prepared, self.prepared)), receipt
            )
        after, new_id = campaign.taking_id()
        return Applied(after.but(prepared=(*after.prepared, self.prepared.but(id=new_id))), receipt)


@dataclass(frozen=True)
class MovePrepared(Command[AnyCampaign]):
    prepared_id: int
    places: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        moving = prepared_encounter(campaign, self.prepared_id)
        order = list(without(campaign.prepared, moving.id))
        order.insert(max(0, campaign.prepared.index(moving) + self.places), moving)
        return Applied(campaign.but(prepared=order), Receipt(title=f"Move {moving.setting.title}"))


@dataclass(frozen=True)
class DeletePrepared(Command[AnyCampaign]):
    prepared_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(
            title=f"Delete {prepared_encounter(campaign, self.prepared_id).setting.title}"
        )
        return Applied(campaign.but(prepared=without(campaign.prepared, self.prepared_id)), receipt)

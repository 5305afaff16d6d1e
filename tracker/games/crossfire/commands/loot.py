"""Moving items between the floor and the party."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.crossfire.commands.acting import Done
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.item import Item
from tracker.model.receipt import Receipt
from tracker.words import listed


class PutOnFloor(Command[CrossfireCampaign], frozen=True):
    name: str

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        item = Item(name=self.name)
        after = campaign.but(floor=(*campaign.floor, item))
        return Applied(after, Receipt(title="Loot", subject=item.name))


class HandOver(Command[CrossfireCampaign], frozen=True):
    item: Item
    character_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        after = _without(campaign, self.item).with_character(
            character.but(inventory=(*character.inventory, self.item))
        )
        return Applied(
            after, Receipt(title="Hand over", subject=f"{self.item} to {character.name}")
        )


class Drop(Command[CrossfireCampaign], frozen=True):
    character_id: int
    item: Item

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        if self.item not in character.inventory:
            raise RuleError(f"{character.name} no longer carries {self.item}.")
        after = campaign.with_character(
            character.without_item(character.inventory.index(self.item))
        )
        receipt = Receipt(title="Drop", subject=f"{character.name} drops {self.item}")
        return Applied(after.but(floor=(*campaign.floor, self.item.but(worn=False))), receipt)


class LeaveBehind(Command[CrossfireCampaign], frozen=True):
    item: Item | None = None
    """None for all that is on the floor."""

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        after = _without(campaign, self.item) if self.item else campaign.but(floor=())
        left = listed(map(str, [self.item] if self.item else campaign.floor))
        return Applied(after, Receipt(title="Leave behind", subject=left))


def _without(campaign: CrossfireCampaign, item: Item) -> CrossfireCampaign:
    if item not in campaign.floor:
        raise RuleError(f"{item} is no longer on the floor.")
    floor = list(campaign.floor)
    floor.remove(item)
    return campaign.but(floor=floor)

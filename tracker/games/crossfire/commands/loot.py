"""Moving items between the floor and the party."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.crossfire.commands.acting import Done
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.item import MOST_ITEMS, Item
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
    count: int | None = None
    """How many of the heap, if not all."""

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        count = self.item.count if self.count is None else self.count
        if not 1 <= count <= self.item.count:
            raise RuleError(f"Give a number from 1 to {self.item.count:,}.")
        item = self.item.but(count=count)
        after = _without(campaign, item).with_character(_carrying(character, item))
        return Applied(after, Receipt(title="Hand over", subject=f"{item} to {character.name}"))


class ShareOut(Command[CrossfireCampaign], frozen=True):
    """Divides a heap evenly among the party. What is left over stays on the floor."""

    item: Item

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        party = campaign.party
        if not party or self.item.count < len(party):
            raise RuleError(f"{self.item} does not go round the party. Hand it to someone.")
        each, left = divmod(self.item.count, len(party))
        share = self.item.but(count=each)
        after = _without(campaign, self.item.but(count=each * len(party)))
        detail = f"{each:,} each" + f", and {left:,} left on the floor" * bool(left)
        return Applied(
            after.but(party=[_carrying(character, share) for character in party]),
            Receipt(title="Share out", subject=str(self.item), detail=f"{detail}."),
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
    floor, owed, kind = [], item.count, item.single
    for each in campaign.floor:
        taken = min(owed, each.count) if each.single == kind else 0
        owed -= taken
        if taken < each.count:
            floor.append(each.but(count=each.count - taken) if taken else each)
    if owed == item.count:
        raise RuleError(f"{item} is no longer on the floor.")
    if owed:
        raise RuleError(f"The floor has only {item.but(count=item.count - owed)}.")
    return campaign.but(floor=floor)


def _carrying(character: Character, item: Item) -> Character:
    """Several join those already carried. A single one stays apart, since it may be worn."""
    kind, items = item.single, list(character.inventory)
    for place, each in enumerate(items):
        if each.single == kind and 2 < each.count + item.count <= MOST_ITEMS:
            items[place] = each.but(count=each.count + item.count)
            return character.but(inventory=items)
    return character.but(inventory=[*items, item])

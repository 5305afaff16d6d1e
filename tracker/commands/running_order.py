"""Commands that follow and rearrange the running order."""

from tracker.commands.encounters import EndEncounter, Resume, StartEncounter, require_a_free_table
from tracker.commands.story import BeginScene
from tracker.dice.rolling import Dice
from tracker.engine.command import AnyCommand, Applied, Command
from tracker.engine.map_places import IN_PLAY, carried_on, with_map_at
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.map import BattleMap
from tracker.model.receipt import Receipt
from tracker.model.running_order import Item, keys_in_order, played_earlier, running_order, up_next
from tracker.model.story import ItemKey, ItemKind, Scene


def _item(campaign: AnyCampaign, key: ItemKey) -> Item:
    for each in (*running_order(campaign), *played_earlier(campaign)):
        if each.key == key:
            return each
    raise RuleError("That is no longer in the running order.")


class GoTo(Command[AnyCampaign], frozen=True):
    """Leaves the scene, or a fight that has been won, and begins a scene or an encounter."""

    key: ItemKey

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        item, left, ended = _item(campaign, self.key), campaign.map, []
        if (encounter := campaign.encounter) and encounter.won and not encounter.reserves:
            ending = EndEncounter().carry_out(campaign, dice)
            campaign = ending.campaign.normalized()
            ended = [ending.receipt.headline, *ending.receipt.remarks]
        require_a_free_table(campaign)
        campaign = campaign.but(story=campaign.story.between_scenes().showing_the_table())
        begun = _opening(campaign, item, left).carry_out(campaign, dice)
        after = begun.campaign
        if isinstance(item.content, Scene) and after.map:
            after = with_map_at(after, IN_PLAY, carried_on(after, left, after.map))
        return Applied(after, begun.receipt.but(remarks=(*ended, *begun.receipt.remarks)))


def _opening(campaign: AnyCampaign, item: Item, left: BattleMap | None) -> AnyCommand:
    if isinstance(item.content, Scene):
        return BeginScene(item.content)
    waiting = [each for each in campaign.aside if each.prepared_id == item.key.id]
    return (
        Resume(waiting[-1].id)
        if waiting
        else StartEncounter(prepared_id=item.key.id, previous_map=left)
    )


class Onward(Command[AnyCampaign], frozen=True):
    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not (item := up_next(campaign)):
            raise RuleError(
                "Nothing is left in the running order. Plan more on the Prepare page, "
                "or begin a scene: scene The Ferry."
            )
        return GoTo(item.key).carry_out(campaign, dice)


class MoveItem(Command[AnyCampaign], frozen=True):
    key: ItemKey
    places: int
    """Negative for earlier."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        item, keys = _item(campaign, self.key), keys_in_order(campaign)
        if self.key not in keys:
            raise RuleError(f"{item.title} was played on an earlier evening. Bring it back first.")
        place = keys.index(self.key)
        keys.insert(max(0, place + self.places), keys.pop(place))
        moved = campaign if keys == keys_in_order(campaign) else _in_order(campaign, keys)
        return Applied(moved, Receipt(title=f"Move {item.title}"))


class MarkUnplayed(Command[AnyCampaign], frozen=True):
    """Puts what has been played, tonight or earlier, among what is still to come."""

    key: ItemKey

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        item, story, key = _item(campaign, self.key), campaign.story, self.key
        again = [each for each in story.played if ItemKey.scene(each.id) == key]
        story = story.but(
            begun=[each for each in story.begun if each != key],
            retired=[each for each in story.retired if each != key],
            played=[each for each in story.played if each not in again],
            planned=(*story.planned, *again),
        )
        keys = list(dict.fromkeys([*keys_in_order(campaign), key]))
        receipt = Receipt(title=f"Mark {item.title} as unplayed")
        return Applied(_in_order(campaign.but(story=story), keys), receipt)


def _in_order(campaign: AnyCampaign, keys: list[ItemKey]) -> AnyCampaign:
    """The planned scenes follow suit, since `scene` alone begins the first of them."""
    places = {key.id: place for place, key in enumerate(keys) if key.kind is ItemKind.SCENE}
    planned = sorted(campaign.story.planned, key=lambda scene: places.get(scene.id, len(keys)))
    return campaign.but(story=campaign.story.but(order=keys, planned=planned))

"""Tonight's scenes and prepared encounters, as one list."""

from enum import Enum

from msgspec import Struct

from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import PreparedEncounter
from tracker.model.story import ItemKey, Scene, Story


class Progress(Enum):
    WAITING = "to come"
    CURRENT = "under way"
    PLAYED = "played"


class Item(Struct, frozen=True):
    key: ItemKey
    title: str
    content: Scene | PreparedEncounter
    progress: Progress


def running_order(campaign: AnyCampaign) -> list[Item]:
    items = _items(campaign)
    return [items[key] for key in keys_in_order(campaign)]


def played_earlier(campaign: AnyCampaign) -> list[Item]:
    items = _items(campaign)
    return [items[key] for key in campaign.story.retired if key in items]


def keys_in_order(campaign: AnyCampaign) -> list[ItemKey]:
    story = campaign.story
    keys = dict.fromkeys([*story.order, *(items := _items(campaign))])
    retired = set(story.retired)
    return [key for key in keys if key in items and key not in retired]


def up_next(campaign: AnyCampaign) -> Item | None:
    """The first unplayed item after the one begun last, or else the first that was skipped."""
    items = running_order(campaign)
    keys, begun = [each.key for each in items], campaign.story.begun
    here = next((keys.index(key) for key in reversed(begun) if key in keys), 0)
    return next((e for e in items[here:] + items[:here] if e.progress is Progress.WAITING), None)


def beginning(campaign: AnyCampaign, story: Story, key: ItemKey) -> Story:
    """Marks an item as begun. One from outside the running order joins it where play has got to."""
    keys = keys_in_order(campaign)
    if key not in keys:
        places = (keys.index(each) + 1 for each in reversed(story.begun) if each in keys)
        keys.insert(next(places, 0), key)
    return story.but(order=keys).having_begun(key)


def _items(campaign: AnyCampaign) -> dict[ItemKey, Item]:
    story, encounter = campaign.story, campaign.encounter
    played = {*story.begun, *story.retired, *(ItemKey.scene(each.id) for each in story.played)}
    current = {
        ItemKey.scene(story.scene.id if story.scene else 0),
        ItemKey.encounter(encounter.prepared_id if encounter else 0),
    }

    def item(key: ItemKey, title: str, content: Scene | PreparedEncounter) -> Item:
        resting = Progress.PLAYED if key in played else Progress.WAITING
        return Item(key, title, content, Progress.CURRENT if key in current else resting)

    scenes = (item(ItemKey.scene(each.id), each.title, each) for each in story.scenes)
    fights = (item(ItemKey.encounter(e.id), e.setting.title, e) for e in campaign.prepared)
    return {each.key: each for each in (*scenes, *fights)}

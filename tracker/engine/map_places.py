"""Finds a map wherever it is, and keeps the copies of a kept map alike."""

from enum import Enum
from typing import Any, Self, TypeVar

from msgspec import Struct

from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.encounter import Encounter, PreparedEncounter
from tracker.model.map import BattleMap, MapView
from tracker.model.story import Scene
from tracker.model.value import find, replacing

HolderT = TypeVar("HolderT", Encounter[Any], PreparedEncounter, Scene)


class MapPlace(Enum):
    IN_PLAY = "in play"
    PREPARED = "prepared"
    SCENE = "scene"
    KEPT = "kept"


class MapKey(Struct, frozen=True):
    """Names the map that a command changes. `MapKey()` is the one in play."""

    place: MapPlace = MapPlace.IN_PLAY
    id: int = 0

    @classmethod
    def prepared(cls, prepared_id: int) -> Self:
        return cls(MapPlace.PREPARED, prepared_id)

    @classmethod
    def scene(cls, scene_id: int) -> Self:
        return cls(MapPlace.SCENE, scene_id)

    @classmethod
    def kept(cls, map_id: int) -> Self:
        return cls(MapPlace.KEPT, map_id)


IN_PLAY = MapKey()


def map_at(campaign: AnyCampaign, key: MapKey) -> BattleMap | None:
    """None if that place has no map. Refuses if the place itself is gone."""
    match key.place:
        case MapPlace.IN_PLAY:
            return campaign.map
        case MapPlace.PREPARED:
            return campaign.prepared_encounter(key.id).map
        case MapPlace.SCENE:
            return campaign.story.scene_with(key.id).map
        case MapPlace.KEPT:
            return kept_map(campaign, key.id)


def kept_map(campaign: AnyCampaign, map_id: int) -> BattleMap:
    if found := find(campaign.maps, map_id):
        return found
    raise RuleError("That map has been deleted.")


def map_in_play(campaign: AnyCampaign) -> BattleMap:
    if campaign.map:
        return campaign.map
    if campaign.encounter and campaign.encounter.map:
        raise RuleError("The map is off. Switch it on first.")
    raise RuleError("No map is on the table. Lay one first, as in: map crypt.")


def place_name(campaign: AnyCampaign, key: MapKey) -> str:
    """For a receipt. The map in play needs none."""
    match key.place:
        case MapPlace.IN_PLAY:
            return ""
        case MapPlace.PREPARED:
            return campaign.prepared_encounter(key.id).setting.title
        case MapPlace.SCENE:
            return campaign.story.scene_with(key.id).title
        case MapPlace.KEPT:
            return kept_map(campaign, key.id).name


def with_map_at(campaign: CampaignT, key: MapKey, battle_map: BattleMap | None) -> CampaignT:
    """Sets that place's own copy, and leaves the others as they are."""
    story = campaign.story
    match key.place:
        case MapPlace.IN_PLAY if story.scene and not campaign.encounter:
            return with_map_at(campaign, MapKey.scene(story.scene.id), battle_map)
        case MapPlace.IN_PLAY:
            return campaign.but(encounter=campaign.running.with_map(battle_map))
        case MapPlace.PREPARED:
            prepared = campaign.prepared_encounter(key.id).but(map=battle_map)
            return campaign.but(prepared=replacing(campaign.prepared, prepared))
        case MapPlace.SCENE:
            scene = story.scene_with(key.id).but(map=battle_map)
            return campaign.but(story=story.with_scene(scene))
        case MapPlace.KEPT:
            assert battle_map
            return campaign.but(maps=replacing(campaign.maps, battle_map))


def with_map_changed(campaign: CampaignT, key: MapKey, changed: BattleMap) -> CampaignT:
    """Sets that place's copy, and passes on to the other copies what they share."""
    was = map_at(campaign, key) or changed
    campaign = with_map_at(campaign, key, changed)
    if not changed.id or was.shared == changed.shared:
        return campaign

    def followed(copy: BattleMap) -> BattleMap:
        follows = copy.id == changed.id and copy is not changed
        return copy.after_change(was, changed) if follows else copy

    def matched(holder: HolderT) -> HolderT:
        copy = holder.map and followed(holder.map)
        if copy is holder.map:
            return holder
        return holder.with_map(copy) if isinstance(holder, Encounter) else holder.but(map=copy)

    story = campaign.story
    for scene in story.scenes:
        if (now := matched(scene)) is not scene:
            story = story.with_scene(now)
    return campaign.but(
        maps=[followed(each) for each in campaign.maps],
        encounter=campaign.encounter and matched(campaign.encounter),
        aside=[matched(each) for each in campaign.aside],
        prepared=[matched(each) for each in campaign.prepared],
        story=story,
    )


def carried_on(
    campaign: AnyCampaign, left: BattleMap | None, coming: BattleMap | None
) -> BattleMap | None:
    """If `coming` is the same map, the party and the TV's view stay put unless it has its own."""
    if not (left and coming and coming.id and coming.id == left.id):
        return coming
    party = (each for each in left.tokens if find(campaign.party, each.id))
    staying = (each for each in party if not find(coming.tokens, each.id))
    view = left.view if coming.view == MapView() else coming.view
    return coming.but(tokens=(*coming.tokens, *staying), view=view)


def following_the_scene(before: AnyCampaign, after: CampaignT) -> CampaignT:
    """An encounter that the players cannot tell from none takes the map of each new scene."""
    left, scene, encounter = before.story.scene, after.story.scene, after.encounter
    if (left and left.id) == (scene and scene.id) or not (encounter and before.encounter):
        return after
    if encounter.setting.name or not all(each.unseen for each in encounter.combatants):
        return after
    held = encounter.map
    if held and not held.blank and not (left and left.map and left.map.id == held.id):
        return after  # the GM laid it
    return with_map_at(after, IN_PLAY, scene.map if scene else None)

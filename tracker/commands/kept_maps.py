"""The maps that a campaign keeps, and laying one under an encounter or a scene."""

from itertools import count

from tracker import limits
from tracker.commands.maps import map_to_change, with_sightings
from tracker.dice.rolling import Dice
from tracker.engine.arrivals import with_new_encounter
from tracker.engine.command import Applied, Command
from tracker.engine.map_places import (
    IN_PLAY,
    MapKey,
    kept_map,
    map_at,
    place_name,
    with_map_at,
    with_map_changed,
)
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import Setting
from tracker.model.map import BattleMap
from tracker.model.receipt import Receipt
from tracker.model.value import without
from tracker.words import name_key, shortened


class AddMap(Command[AnyCampaign], frozen=True):
    """Keeps a new map, such as one from `read_map` or `open_map`.

    It comes last in `maps`, unless the same picture is already kept under that name and grid.
    """

    map: BattleMap
    onto: MapKey | None = None
    """Where to lay it as well."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        twin = next((each for each in campaign.maps if _is_twin(each, self.map)), None)
        after, kept = (campaign, twin) if twin else _keeping(campaign, self.map, self.map.name)
        title = "Already kept" if twin and not self.onto else "Add a map"
        receipt = Receipt(title=title, subject=kept.name, detail=_size(kept))
        if self.onto is None:
            return Applied(after, receipt)
        laid = LayMap(kept.id, self.onto).carry_out(after, dice)
        return Applied(laid.campaign, receipt.but(remarks=laid.receipt.remarks))


class KeepMap(Command[AnyCampaign], frozen=True):
    """Keeps a map that was drawn on an encounter or a scene, so that it can be used again."""

    name: str
    of: MapKey = IN_PLAY

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        drawn = map_to_change(campaign, self.of)
        after, kept = _keeping(campaign, drawn, self.name)
        after = with_map_at(after, self.of, drawn.but(id=kept.id, name=kept.name))
        return Applied(after, Receipt(title="Keep the map", subject=kept.name))


class RenameMap(Command[AnyCampaign], frozen=True):
    map_id: int
    name: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        was = kept_map(campaign, self.map_id)
        now = was.but(name=self.name)
        if not now.name:
            raise RuleError("A map needs a name.")
        if name_key(now.name) in (name_key(each.name) for each in without(campaign.maps, was.id)):
            raise RuleError(f"There is already a map called {now.name}. Choose another name.")
        receipt = Receipt(title="Rename a map", subject=f"{was.name} → {now.name}")
        return Applied(with_map_changed(campaign, MapKey.kept(was.id), now), receipt)


class DeleteMap(Command[AnyCampaign], frozen=True):
    """Encounters and scenes that use it keep their copies."""

    map_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(title="Delete a map", subject=kept_map(campaign, self.map_id).name)
        return Applied(campaign.but(maps=without(campaign.maps, self.map_id)), receipt)


class LayMap(Command[AnyCampaign], frozen=True):
    """Lays a kept map, with what has been uncovered on it.

    In play it goes under the running encounter, or else the scene, or else a new encounter.
    """

    map_id: int
    onto: MapKey = IN_PLAY
    covered: bool = False
    """Wholly covered instead. The kept map remembers its own fog until this copy's is changed."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        after, kept = campaign, kept_map(campaign, self.map_id)
        if self.onto == IN_PLAY and not (campaign.encounter or campaign.story.scene):
            after = with_new_encounter(campaign, Setting())
        here = map_at(after, self.onto)
        laid = here if here and here.id == kept.id else kept
        laid = laid.but(fog=kept.whole if self.covered else kept.fog)
        after = with_map_at(after, self.onto, laid)
        remarks = []
        if laid.fog != kept.fog and kept.fog:
            remarks.append(f"To get back what was uncovered before: map {kept.name} as left.")
        if self.onto == IN_PLAY and not after.map:
            remarks.append("The map is off, so nobody sees it yet.")
        name = place_name(campaign, self.onto)
        detail = f"For {name}" if name else _size(kept)
        receipt = Receipt(title="Map", subject=kept.name, detail=detail, remarks=tuple(remarks))
        return with_sightings(campaign, after, receipt)


class RemoveMap(Command[AnyCampaign], frozen=True):
    """Takes the map from under an encounter or a scene. A kept map stays kept."""

    of: MapKey = IN_PLAY

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        name = map_to_change(campaign, self.of).name
        receipt = Receipt(title="Take the map away", subject=name)
        return with_sightings(campaign, with_map_at(campaign, self.of, None), receipt)


def _is_twin(kept: BattleMap, new: BattleMap) -> bool:
    same = kept.picture == new.picture and kept.walls == new.walls
    return bool(new.picture) and same and name_key(kept.name) == name_key(new.name)


def _keeping(campaign: AnyCampaign, drawn: BattleMap, name: str) -> tuple[AnyCampaign, BattleMap]:
    """A name that is taken gets a number."""
    name = shortened(name, limits.NAME_LENGTH - len(" 9999")) or "Map"
    taken = {name_key(each.name) for each in campaign.maps}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    campaign, map_id = campaign.taking_id()
    free = next(each for each in names if name_key(each) not in taken)
    kept = drawn.at_rest().but(id=map_id, name=free, tokens=())
    return campaign.but(maps=(*campaign.maps, kept)), kept


def _size(battle_map: BattleMap) -> str:
    return "{}x{} squares".format(*battle_map.size)

"""Setting tokens down, in play or in advance. Nobody has a token until the GM places it."""

from collections.abc import Iterator

from msgspec import Struct

from tracker.commands.maps import map_to_change, require_on, with_sightings
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.map_places import IN_PLAY, MapKey, map_in_play, with_map_at
from tracker.engine.placement import with_everyone_on
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import PreparedEncounter
from tracker.model.grid import Square, square_name
from tracker.model.map import LARGEST_TOKEN, BattleMap, MapToken
from tracker.model.participant import participant_of, participants_of
from tracker.model.receipt import Receipt
from tracker.model.value import find, replacing, without


class Place(Command[AnyCampaign], frozen=True):
    """Sets a token down freely. On a prepared encounter or a scene, it is a character's start."""

    participant_id: int
    on: Square | None
    """None takes it off the map."""
    of: MapKey = IN_PLAY

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        battle_map = map_to_change(campaign, self.of)
        who = participant_of(campaign, self.participant_id)
        if self.on is None:
            placed = battle_map.but(tokens=without(battle_map.tokens, who.id))
            receipt = Receipt(title="Take off the map", subject=who.label)
        else:
            require_on(battle_map.ground, self.on)
            placed = battle_map.placing(who.id, self.on)
            _require_room(placed, who.id, who.label)
            receipt = Receipt(title="Place", subject=f"{who.label} on {square_name(self.on)}")
        return with_sightings(campaign, with_map_at(campaign, self.of, placed), receipt)


class PlaceEveryone(Command[AnyCampaign], frozen=True):
    """Gives a token to all who have none: the party at the left, and adversaries at the right."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        placed = with_everyone_on(map_in_play(campaign), participants_of(campaign))
        receipt = Receipt(title="Place everyone")
        return with_sightings(campaign, with_map_at(campaign, IN_PLAY, placed), receipt)


class SizeToken(Command[AnyCampaign], frozen=True):
    participant_id: int
    size: int
    of: MapKey = IN_PLAY

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        battle_map, label = map_to_change(campaign, self.of), campaign.label(self.participant_id)
        if not (square := battle_map.square_of(self.participant_id)):
            raise RuleError(f"{label} is not on the map. Place them first.")
        _require_token_size(self.size)
        sized = battle_map.placing(self.participant_id, square, self.size)
        _require_room(sized, self.participant_id, label)
        receipt = Receipt(title="Token size", subject=label, detail=f"{self.size}x{self.size}")
        return with_sightings(campaign, with_map_at(campaign, self.of, sized), receipt)


class PlannedToken(Struct, frozen=True):
    """One adversary of a prepared encounter."""

    squad: int
    """Its squad's place in the encounter's list, from 0."""
    copy: int
    """Its place in the squad, from 0."""
    label: str
    square: Square | None
    size: int
    wave: int
    hidden: bool


def planned_tokens(campaign: AnyCampaign, prepared: PreparedEncounter) -> Iterator[PlannedToken]:
    """Every adversary of every wave, whether it has been placed or not."""
    for index, squad in enumerate(prepared.squads):
        name = campaign.stat_block(squad.block_id).name
        for copy in range(squad.count):
            square = squad.squares[copy] if copy < len(squad.squares) else None
            if not (square and prepared.map and square in prepared.map.ground):
                square = None
            label = f"{name} {copy + 1}" if squad.count > 1 else name
            yield PlannedToken(index, copy, label, square, squad.size, squad.wave, squad.hidden)


class PlaceAhead(Command[AnyCampaign], frozen=True):
    """Chooses where an adversary of a prepared encounter arrives. See `planned_tokens`."""

    prepared_id: int
    squad: int
    copy: int
    on: Square | None
    size: int | None = None
    """Sets the size of the whole squad's tokens as well."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        prepared = campaign.prepared_encounter(self.prepared_id)
        planned = [e for e in planned_tokens(campaign, prepared) if e.squad == self.squad]
        if not 0 <= self.copy < len(planned):
            raise RuleError("That adversary is no longer in the encounter.")
        battle_map, label = prepared.map or BattleMap(), planned[self.copy].label
        size = planned[self.copy].size if self.size is None else self.size
        _require_token_size(size)
        if self.on:
            require_on(battle_map.ground, self.on)
            _require_fit(battle_map, MapToken(id=0, square=self.on, size=size), label)
        squares = [self.on if each.copy == self.copy else each.square for each in planned]
        squads = list(prepared.squads)
        squads[self.squad] = squads[self.squad].but(squares=squares, size=size)
        prepared = prepared.but(squads=squads, map=battle_map)
        receipt = Receipt(
            title="Place" if self.on else "Take off the map",
            subject=f"{label} on {square_name(self.on)}" if self.on else label,
            detail=f"For {prepared.setting.title}",
        )
        return Applied(campaign.but(prepared=replacing(campaign.prepared, prepared)), receipt)


def _require_token_size(size: int) -> None:
    if not 1 <= size <= LARGEST_TOKEN:
        raise RuleError(f"A token is from 1 to {LARGEST_TOKEN} squares across, not {size}.")


def _require_room(battle_map: BattleMap, participant_id: int, label: str) -> None:
    if token := find(battle_map.tokens, participant_id):
        _require_fit(battle_map, token, label)


def _require_fit(battle_map: BattleMap, token: MapToken, label: str) -> None:
    if token.squares[-1] not in battle_map.ground:
        raise RuleError(
            f"{label} is {token.size} squares across, and would reach over the map's edge "
            f"from {square_name(token.square)}."
        )

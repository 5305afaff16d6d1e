"""Changing a map: the one in play, or the one that a prepared encounter will start on."""

from abc import abstractmethod

from tracker.commands.preparing import prepared_encounter
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.grid import Ground, Square, Terrain, square_name
from tracker.model.map import LONGEST_SIDE, BattleMap
from tracker.model.receipt import Receipt
from tracker.model.value import replacing
from tracker.words import counted


def map_in_play(campaign: AnyCampaign) -> BattleMap:
    if campaign.running and campaign.map:
        return campaign.map
    raise RuleError("The map is off. Switch it on first.")


def prepared_map(campaign: AnyCampaign, prepared_id: int) -> BattleMap:
    """The prepared encounter's map, or an empty one if none has been drawn."""
    return prepared_encounter(campaign, prepared_id).map or BattleMap()


def require_on(ground: Ground, *squares: Square) -> None:
    if any(square not in ground for square in squares):
        corner = square_name((len(ground.rows[0]) - 1, len(ground.rows) - 1))
        raise RuleError(f"That is off the map, which runs from A1 to {corner}.")


class Redraw(Command[AnyCampaign], kw_only=True, frozen=True):
    prepared_id: int | None = None
    """Left out, it is the map in play."""

    @abstractmethod
    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]: ...

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if self.prepared_id is None:
            redrawn, receipt = self.redrawn(map_in_play(campaign))
            return Applied(campaign.but(encounter=campaign.running.but(map=redrawn)), receipt)
        prepared = prepared_encounter(campaign, self.prepared_id)
        redrawn, receipt = self.redrawn(drawn := prepared_map(campaign, prepared.id))
        if redrawn != drawn:  # or a stroke that changes nothing would be a step to undo
            campaign = campaign.but(
                prepared=replacing(campaign.prepared, prepared.but(map=redrawn))
            )
        return Applied(campaign, receipt.but(detail=f"For {prepared.setting.title}"))


class Paint(Redraw, frozen=True):
    squares: tuple[Square, ...]
    terrain: Terrain
    rounds: int | None = None

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        require_on(battle_map.ground, *self.squares)
        lasting = f" for {counted(self.rounds, 'round')}" if self.rounds else ""
        subject = f"{counted(len(self.squares), 'square')} {self.terrain}{lasting}"
        painted = battle_map.painted(self.squares, self.terrain, self.rounds)
        return painted, Receipt(title="Paint", subject=subject)


class Resize(Redraw, frozen=True):
    width: int
    height: int

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        size = f"{self.width}x{self.height}"
        if not all(1 <= side <= LONGEST_SIDE for side in (self.width, self.height)):
            raise RuleError(f"A map is from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE}, not {size}.")
        resized = battle_map.resized(self.width, self.height)
        return resized, Receipt(title="Resize the map", subject=size)

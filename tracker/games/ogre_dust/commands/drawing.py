"""Changing a map: the one in play, or the one that a prepared encounter will start on."""

from abc import abstractmethod

from tracker.commands.preparing import prepared_encounter
from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.map import LONGEST_SIDE, BattleMap, PreparedMap
from tracker.games.ogre_dust.model.terrain import Ground, Square, Terrain, square_name
from tracker.model.receipt import Receipt
from tracker.model.value import without
from tracker.words import counted


def board_in_play(campaign: OgreCampaign) -> BattleMap:
    board = campaign.running.board
    if not campaign.board:
        raise RuleError("The map is off. Switch it on first.")
    return board


def prepared_map(campaign: OgreCampaign, prepared_id: int) -> PreparedMap:
    """Open ground, until something is drawn."""
    name = prepared_encounter(campaign, prepared_id).setting.name
    if not name:
        raise RuleError("A map goes by its encounter's name. Name the encounter first.")
    return campaign.map_for(name) or PreparedMap(id=prepared_id, board=BattleMap())


def require_on(ground: Ground, *squares: Square) -> None:
    if any(square not in ground for square in squares):
        corner = square_name((len(ground.rows[0]) - 1, len(ground.rows) - 1))
        raise RuleError(f"That is off the map, which runs from A1 to {corner}.")


class Redraw(Move, kw_only=True, frozen=True):
    prepared_id: int | None = None
    """Left out, it is the map in play."""

    @abstractmethod
    def redrawn(self, board: BattleMap) -> tuple[BattleMap, Receipt]: ...

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if self.prepared_id is None:
            board, receipt = self.redrawn(board_in_play(campaign))
            return Moved(campaign.with_fight(board=board), receipt)
        drawn = prepared_map(campaign, self.prepared_id)
        board, receipt = self.redrawn(drawn.board)
        if board != drawn.board:  # or a stroke that changes nothing would be a step to undo
            campaign = campaign.but(
                maps=(*without(campaign.maps, drawn.id), drawn.but(board=board))
            )
        title = prepared_encounter(campaign, self.prepared_id).setting.title
        return Moved(campaign, receipt.but(detail=f"For {title}"))


class Paint(Redraw, frozen=True):
    squares: tuple[Square, ...]
    terrain: Terrain
    rounds: int | None = None

    def redrawn(self, board: BattleMap) -> tuple[BattleMap, Receipt]:
        require_on(board.ground, *self.squares)
        lasting = f" for {counted(self.rounds, 'round')}" if self.rounds else ""
        subject = f"{counted(len(self.squares), 'square')} {self.terrain}{lasting}"
        painted = board.painted(self.squares, self.terrain, self.rounds)
        return painted, Receipt(title="Paint", subject=subject)


class Resize(Redraw, frozen=True):
    width: int
    height: int

    def redrawn(self, board: BattleMap) -> tuple[BattleMap, Receipt]:
        size = f"{self.width}x{self.height}"
        if not all(1 <= side <= LONGEST_SIDE for side in (self.width, self.height)):
            raise RuleError(f"A map is from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE}, not {size}.")
        return board.resized(self.width, self.height), Receipt(title="Resize the map", subject=size)

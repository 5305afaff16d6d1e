"""What the TV shows of the map. Nothing but these commands moves its view."""

from tracker.commands.maps import Redraw, require_on
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.model.campaign import AnyCampaign
from tracker.model.grid import Square, square_name
from tracker.model.map import BattleMap, MapView
from tracker.model.receipt import Receipt
from tracker.model.true_scale import TrueScale


class MoveView(Redraw, frozen=True):
    view: MapView

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        view = self.view
        if view.centre:
            require_on(battle_map.ground, view.centre)
        around = f"around {square_name(view.centre)}" if view.centre else "the middle"
        still = around if view.centre or view.across else "the whole map"
        receipt = Receipt(title="View", subject="following the play" if view.following else still)
        return battle_map.but(view=view), receipt


class PointAt(Redraw, frozen=True):
    square: Square | None
    """None stops pointing."""

    def redrawn(self, battle_map: BattleMap) -> tuple[BattleMap, Receipt]:
        if self.square is None:
            return battle_map.but(pointer=None), Receipt(title="Stop pointing")
        require_on(battle_map.ground, self.square)
        receipt = Receipt(title="Point", subject=square_name(self.square))
        return battle_map.but(pointer=self.square), receipt


class SetTrueScale(Command[AnyCampaign], frozen=True):
    scale: TrueScale

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        subject = f"a {self.scale.diagonal:g}-inch screen" if self.scale.on else "off"
        receipt = Receipt(title="True scale", subject=subject)
        return Applied(campaign.but(true_scale=self.scale), receipt)

"""Moving on the map."""

from tracker.core.errors import RuleError
from tracker.core.overruling import Ruled
from tracker.core.receipt import Receipt
from tracker.core.words import counted
from tracker.dice.rolling import Dice
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands import Moved
from tracker.games.ogre_dust.commands.drawing import board_in_play, require_on
from tracker.games.ogre_dust.commands.turns import OnTurn
from tracker.games.ogre_dust.fight import Offer
from tracker.games.ogre_dust.muster import Who
from tracker.games.ogre_dust.offers import melee_attacks
from tracker.games.ogre_dust.scene import Scene
from tracker.games.ogre_dust.terrain import Square, square_name

Paths = dict[Square, tuple[Square, ...]]


def routes(campaign: OgreCampaign, who: Who, most: int | None = None) -> Paths:
    """Each square where they could end a move. Friends may be passed, and enemies may not."""
    if not (start := campaign.square(who)):
        return {}
    occupants = campaign.occupants()
    barred = {s for s, each in occupants.items() if campaign.side(each) is not campaign.side(who)}
    paths = campaign.running.board.ground.paths(start, most, barred)
    return {square: path for square, path in paths.items() if square not in occupants}


def _no_room(campaign: OgreCampaign, who: Who, square: Square) -> str:
    ground = board_in_play(campaign).ground
    require_on(ground, square)
    if (occupant := campaign.occupants().get(square)) and occupant.id != who.id:
        raise RuleError(f"{occupant.label} stands on {square_name(square)}. Pick a free square.")
    return "" if ground.enterable(square) else f"{square_name(square)} is {ground[square]}."


class Walk(OnTurn, frozen=True):
    to: Square | None = None
    """Without a map, it only uses the action."""

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        who, scene, detail = campaign.who(self.actor_id), Scene(campaign, dice), ""
        start = campaign.square(who)
        if start and not self.to:
            raise RuleError("Say which square to move to, such as D5.")
        if not self.spend(scene):
            return self.cut_short(scene)
        pressing = scene.campaign.pressing(who)
        if self.to:
            self.forbid(_no_room(scene.campaign, who, self.to))
            self.forbid(_too_far(scene.campaign, who, self.to))
        if start and self.to:
            scene.change(board=scene.campaign.running.board.placing(who.id, self.to))
            detail = f"{square_name(start)} → {square_name(self.to)}"
        if campaign.house_rules.parting_blows and campaign.order:
            for enemy in filter(melee_attacks, pressing):
                scene.offer(Offer(bearer_id=enemy.id, other_id=who.id))
        return scene.done("Move", who.label, detail)


def _too_far(campaign: OgreCampaign, who: Who, square: Square) -> str:
    movement, name = who.body.movement, square_name(square)
    if square == campaign.square(who):
        raise RuleError(f"{who.label} is already on {name}.")
    if square in routes(campaign, who, movement):
        return ""
    if path := routes(campaign, who).get(square):
        return f"{name} is {counted(len(path), 'step')} away, and {who.label} moves {movement}."
    return f"Terrain or enemies bar every way to {name}."


class SetDown(Ruled[OgreCampaign], frozen=True):
    """The GM's own hand: no action is used, and nobody gets a free attack."""

    fighter_id: int
    on: Square

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        who = campaign.who(self.fighter_id)
        self.forbid(_no_room(campaign, who, self.on))
        after = campaign.with_fight(board=campaign.running.board.placing(who.id, self.on))
        return Moved(
            after, Receipt(title="Place", subject=f"{who.label} on {square_name(self.on)}")
        )

"""Moving on the map."""

from tracker.commands.maps import require_on, with_sightings
from tracker.dice.rolling import Dice
from tracker.engine.map_places import IN_PLAY, map_in_play, with_map_at
from tracker.engine.overriding import OverridableCommand
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Moved
from tracker.games.ogre_dust.commands.turns import OnTurn
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Offer
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.hazards import cross_hazards
from tracker.games.ogre_dust.rules.offers import melee_attacks
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.games.ogre_dust.rules.statuses import movement_of, stopped_by
from tracker.model.grid import Ground, Square, footprint, square_name, touching
from tracker.model.receipt import Receipt
from tracker.model.value import find
from tracker.words import counted

Paths = dict[Square, tuple[Square, ...]]


def routes(
    campaign: OgreCampaign,
    who: OgreParticipant,
    most: int | None = None,
    ground: Ground | None = None,
) -> Paths:
    """Each square where they could end a move. Friends may be passed, and enemies may not.

    A path goes round hazards if `most` steps allow it. It is that of a token's top left square.
    """
    if not (campaign.map and (token := find(campaign.map.tokens, who.id))):
        return {}
    others = {s: each for s, each in campaign.occupants().items() if each.id != who.id}
    enemies = (s for s, each in others.items() if campaign.side(each) is not campaign.side(who))
    ground = (ground or campaign.map.ground).for_size(token.size)
    paths = ground.paths(token.square, most, blocked := touching(enemies, token.size))
    if most and (hazards := campaign.map.hazard_squares):
        paths |= ground.paths(token.square, most, blocked | touching(hazards, token.size))
    taken = {token.square, *touching(others, token.size)}
    return {square: path for square, path in paths.items() if square not in taken}


def reach(campaign: OgreCampaign, who: OgreParticipant, ground: Ground | None = None) -> Paths:
    """The routes that their movement allows, with what their statuses do to it."""
    return routes(campaign, who, movement_of(campaign, campaign.who(who.id)), ground)


def _no_room(campaign: OgreCampaign, who: OgreParticipant, corner: Square) -> str:
    battle_map, occupants = map_in_play(campaign), campaign.occupants()
    ground, token = battle_map.ground, find(battle_map.tokens, who.id)
    require_on(ground, *(squares := footprint(corner, token.size if token else 1)))
    for square in squares:
        if (occupant := occupants.get(square)) and occupant.id != who.id:
            raise RuleError(
                f"{occupant.label} stands on {square_name(square)}. Pick a free square."
            )
    closed = (each for each in squares if not ground.enterable(each))
    return next((f"{square_name(each)} is {ground[each]}." for each in closed), "")


class Walk(OnTurn, frozen=True):
    to: Square | None = None
    """Without a map, it only uses the action."""

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        who, resolution, detail = campaign.who(self.actor_id), OgreResolution(campaign, dice), ""
        start = campaign.square(who)
        if start and not self.to:
            raise RuleError("Say which square to move to, such as D5.")
        if not self.spend(resolution):
            return self.cut_short(resolution)
        adjacent_enemies = resolution.campaign.adjacent_enemies(who)
        if self.to:
            self.forbid(_no_room(resolution.campaign, who, self.to))
            self.forbid(_too_far(resolution.campaign, who, self.to))
        if start and self.to:
            path = reach(resolution.campaign, who).get(self.to, (self.to,))
            resolution.change(map=resolution.campaign.running.map.placing(who.id, self.to))
            cross_hazards(resolution, who.id, path)
            detail = f"{square_name(start)} → {square_name(self.to)}"
        if campaign.house_rules.parting_blows and campaign.order:
            able = (each for each in adjacent_enemies if not stopped_by(campaign, each))
            for enemy in filter(melee_attacks, able):
                resolution.offer(Offer(bearer_id=enemy.id, other_id=who.id))
        return resolution.done("Move", who.label, detail)


def _too_far(campaign: OgreCampaign, who: OgreParticipant, square: Square) -> str:
    movement, name = movement_of(campaign, campaign.who(who.id)), square_name(square)
    if square == campaign.square(who):
        raise RuleError(f"{who.label} is already on {name}.")
    if square in reach(campaign, who):
        return ""
    if path := routes(campaign, who).get(square):
        return f"{name} is {counted(len(path), 'step')} away, and {who.label} moves {movement}."
    return f"Terrain or enemies bar every way to {name}."


class PlaceToken(OverridableCommand[OgreCampaign], frozen=True):
    """Places a token freely: no action is used, and nobody gets a free attack."""

    participant_id: int
    on: Square

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        who = campaign.who(self.participant_id)
        self.forbid(_no_room(campaign, who, self.on))
        after = with_map_at(campaign, IN_PLAY, map_in_play(campaign).placing(who.id, self.on))
        receipt = Receipt(title="Place", subject=f"{who.label} on {square_name(self.on)}")
        return with_sightings(campaign, after, receipt)

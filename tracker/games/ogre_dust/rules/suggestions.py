"""The commands that the tracker puts forward for the GM to confirm."""

from msgspec import Struct

from tracker.games.ogre_dust.commands import Move
from tracker.games.ogre_dust.commands.attacking import Strike, harms_of
from tracker.games.ogre_dust.commands.moving import Walk, routes
from tracker.games.ogre_dust.commands.powers import UseHook
from tracker.games.ogre_dust.commands.turns import Pass
from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Offer
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.dice_pools import attack_match
from tracker.games.ogre_dust.rules.offers import melee_attacks, open_offers
from tracker.games.ogre_dust.rules.statuses import movement_of, stopped_by
from tracker.model.grid import distance, square_name


class Suggestion(Struct, frozen=True):
    actor: OgreParticipant
    what: str
    command: Move
    offer: Offer | None = None

    def __str__(self) -> str:
        return f"{self.actor.label}: {self.what}"


def best_attack(
    campaign: OgreCampaign, who: OgreParticipant, attacks: list[Attack], target: OgreParticipant
) -> Attack:
    """The attack with the most expected Meat and Bone damage, counting its statuses."""

    def worth(attack: Attack) -> tuple[float, float]:
        harms = [(each.attribute, each.amount) for each in harms_of(attack, target.creature)]
        for dose in attack.statuses:
            rule = campaign.definitions.status(dose.name)
            harms.append((rule.attribute, 0 if rule.heals else rule.points * dose.grade))
            if rule.kills_at:  # each grade is worth its share of a death
                harms.append((Attribute.BONE, target.creature.life * dose.grade // rule.kills_at))
        chance = float(attack_match(campaign, who, attack, target).chance or 0.01)
        bodily = sum(amount for attribute, amount in harms if attribute.bodily)
        return chance * bodily, chance * sum(amount for _, amount in harms)

    return attacks[0] if len(attacks) == 1 else max(attacks, key=worth)


def suggestions(campaign: OgreCampaign) -> list[Suggestion]:
    found = [_taking_up(campaign, each) for each in open_offers(campaign)]
    if (order := campaign.order) and order.acting and not order.action_used:
        who = campaign.who(order.acting)
        if campaign.absence(who):
            return found
        if stopped_by(campaign, who):
            found.append(Suggestion(who, "pass", Pass(who.id)))
        elif campaign.map and who.creature.mindless:
            found.append(_urge(campaign, who))
    return found


def _taking_up(campaign: OgreCampaign, offer: Offer) -> Suggestion:
    bearer, other = campaign.who(offer.bearer_id), campaign.who(offer.other_id or offer.bearer_id)
    if offer.hook:
        what = offer.hook + (f" on {other.label}" if offer.other_id else "")
        return Suggestion(bearer, what, UseHook(bearer.id, offer.hook, offer.other_id), offer)
    attack = best_attack(campaign, bearer, melee_attacks(bearer), other)
    strike = Strike(bearer.id, attack.name, other.id, parting=True)
    return Suggestion(bearer, f"free attack on {other.label}", strike, offer)


def _urge(campaign: OgreCampaign, who: OgreParticipant) -> Suggestion:
    """A mindless creature attacks whoever is adjacent, or else approaches the closest enemy."""
    near = [each for each in campaign.adjacent(who) if not campaign.obstruction(who, each)]
    if near and who.creature.attacks:
        target = min(near, key=lambda o: (campaign.side(o) is campaign.side(who), o.creature.life))
        attack = best_attack(campaign, who, list(who.creature.attacks), target)
        strike = Strike(who.id, attack.name, target.id)
        return Suggestion(who, f"{attack.name} on {target.label}", strike)
    prey = list(filter(None, map(campaign.square, campaign.enemies(who))))
    if prey and (paths := routes(campaign, who)):
        goal = min(paths, key=lambda square: min(distance(square, each) for each in prey))
        if stops := [each for each in paths[goal][: movement_of(campaign, who)] if each in paths]:
            return Suggestion(who, f"move to {square_name(stops[-1])}", Walk(who.id, stops[-1]))
    return Suggestion(who, "pass", Pass(who.id))

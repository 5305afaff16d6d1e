"""How far apart participants are, and what can be seen from there. A map's square is one Unit."""

from enum import Enum

from msgspec import Struct

from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.encounter import Fate
from tracker.model.grid import Square
from tracker.model.map import MapToken
from tracker.model.value import find
from tracker.words import counted


class Source(Enum):
    """Where a distance comes from."""

    GIVEN = "as you set it"
    MAP = "measured on the map"
    REMEMBERED = "as it was last set between these two"
    ASSUMED = "since nothing says how far it is"


class Distance(Struct, frozen=True):
    units: int
    source: Source


ASSUMED = Distance(1, Source.ASSUMED)


def distance_between(campaign: SentiusCampaign, one: int, other: int) -> Distance:
    if not (fight := campaign.encounter):
        return ASSUMED
    if (token := token_of(campaign, other)) and (measured := distance_to(campaign, one, token)):
        return measured
    remembered = fight.gap(one, other)
    return Distance(remembered, Source.REMEMBERED) if remembered else ASSUMED


def distance_to(campaign: SentiusCampaign, who: int, place: MapToken) -> Distance | None:
    """None unless they have a token."""
    token = token_of(campaign, who)
    return Distance(max(1, token.distance_to(place)), Source.MAP) if token else None


def token_of(campaign: SentiusCampaign, who: int) -> MapToken | None:
    """Whoever is aboard a vehicle is where the vehicle is."""
    if not (battle_map := campaign.map):
        return None
    ride = campaign.ride_of(who)
    return find(battle_map.tokens, ride.id if ride else who)


def spot(square: Square) -> MapToken:
    """A bare square, as something to measure to."""
    return MapToken(id=0, square=square)


def remember(resolution: SentiusResolution, one: int, other: int, distance: Distance) -> None:
    """Keeps a distance that the GM gave, unless the map has a better one."""
    if one == other or distance.source is not Source.GIVEN or not resolution.campaign.encounter:
        return
    known = distance_between(resolution.campaign, one, other)
    if known.source is not Source.MAP and resolution.fight.gap(one, other) != distance.units:
        resolution.fight = resolution.fight.with_gap(one, other, distance.units)


def can_see(campaign: SentiusCampaign, who: int, units: int) -> bool:
    """Whether they can be seen from that far away."""
    target = campaign.creature(who)
    sight = campaign.surroundings.sight(lit=bool(target.condition(ConditionName.LIT)))
    return not target.condition(ConditionName.INVISIBLE) and (sight is None or units <= sight)


def shelter_of(campaign: SentiusCampaign, who: int, attacker: int) -> int | None:
    """The vehicle that keeps that attacker from targeting them, if one does."""
    ride = campaign.ride_of(who)
    outside = ride and attacker not in ride.crew
    return ride.id if ride and outside and not campaign.vehicle(ride.id).creature.exposed else None


def has_left(campaign: SentiusCampaign, who: int) -> bool:
    combatant = find(campaign.combatants, who)
    return bool(combatant and combatant.fate in (Fate.RETREATED, Fate.DEAD))


def require_within(
    resolution: SentiusResolution, what: str, reach: int, distance: Distance
) -> None:
    if distance.units > reach:
        remedy = " Move the token closer." if distance.source is Source.MAP else ""
        resolution.forbid(f"{what} reaches {counted(reach, 'Unit')}, not {distance.units}.{remedy}")


def require_a_neighbour(resolution: SentiusResolution, what: str, actor: int, target: int) -> None:
    """Only a map can say otherwise, and nobody need move tokens once the fighting is over."""
    distance = distance_between(resolution.campaign, actor, target)
    if distance.source is Source.MAP and resolution.campaign.in_combat:
        require_within(resolution, what, 1, distance)


def require_in_reach(resolution: SentiusResolution, attacker: int, target: int) -> None:
    """Objects to a target that has left the fight, or is shut inside a vehicle."""
    if has_left(resolution.campaign, target):
        resolution.forbid(f"{resolution.label(target)} is out of the fight.")
    if shelter := shelter_of(resolution.campaign, target, attacker):
        resolution.forbid(
            f"{resolution.label(target)} is sheltered inside {resolution.label(shelter)}."
        )


def in_blast(campaign: SentiusCampaign, attacker: int, centre: MapToken, radius: int) -> list[int]:
    """Everyone on the map whom it can hit, friend or foe, in roster order."""
    everyone = [each.id for each in campaign.party] + [each.id for each in campaign.combatants]
    return [
        who
        for who in everyone
        if (token := token_of(campaign, who))
        and token.distance_to(centre) <= radius
        and not (campaign.creature(who).down or has_left(campaign, who))
        and not shelter_of(campaign, who, attacker)
    ]

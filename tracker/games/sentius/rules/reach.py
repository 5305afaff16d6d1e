"""Where the acting character could get with one Stride, for the TV."""

from collections.abc import Iterable

from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.model.grid import Ground, Square


def public_reach(campaign: SentiusCampaign, hero_id: int, known: Ground) -> Iterable[Square]:
    hero, start = campaign.being_of(hero_id), campaign.square_of(hero_id)
    slot = next((each for each in campaign.slots if each.id == hero_id), None)
    if not (start and slot and slot.actions) or hero.down or campaign.ride_of(hero_id):
        return ()
    return sorted(known.paths(start, hero.stride(underwater=campaign.surroundings.underwater)))

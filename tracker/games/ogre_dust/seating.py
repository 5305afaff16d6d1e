"""The seats of the turn strip."""

from tracker.core.public import Turn
from tracker.core.turns import Seat
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.fight import Order


def seats(campaign: OgreCampaign, order: Order | None) -> list[Seat]:
    """Always in the order of the cards, so that no seat moves when someone is picked."""
    if order is None:
        return []
    turns: dict[int | None, Turn] = dict.fromkeys(order.acted, Turn.DONE)
    turns[order.acting] = Turn.ACTING
    return [Seat(each.id, turns.get(each.id, Turn.WAITING)) for each in campaign.standing()]

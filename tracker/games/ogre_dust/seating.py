"""The seats of the turn strip, and who is likely to go next."""

from collections.abc import Sequence

from tracker.core.public import Turn
from tracker.core.turns import Seat
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.fight import Order, Side
from tracker.games.ogre_dust.muster import Who


def seats(campaign: OgreCampaign, order: Order | None) -> list[Seat]:
    """Always in the order of the cards, so that no seat moves when someone is picked."""
    if order is None:
        return []
    turns: dict[int | None, Turn] = dict.fromkeys(order.acted, Turn.DONE)
    turns[order.acting] = Turn.ACTING
    return [Seat(each.id, turns.get(each.id, Turn.WAITING)) for each in campaign.standing()]


def likeliest(campaign: OgreCampaign, order: Order, ready: Sequence[Who]) -> Who:
    """The first of the side that must open, or else a friend of whoever acted last."""
    last = campaign.side(campaign.who(order.acting)) if order.acting else Side.PARTY
    return min(ready, key=lambda each: campaign.side(each) is not (order.opener or last))

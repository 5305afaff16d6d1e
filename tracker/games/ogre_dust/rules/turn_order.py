"""The entries of the turn strip, and who is likely to go next."""

from collections.abc import Sequence

from tracker.engine.public_view import TurnState
from tracker.engine.turn_order import TurnEntry
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Side, TurnOrder
from tracker.games.ogre_dust.model.roster import OgreParticipant


def turn_entries(campaign: OgreCampaign, order: TurnOrder | None) -> list[TurnEntry]:
    """Always in the order of the cards, so that no entry moves when someone is picked."""
    if order is None:
        return []
    turns: dict[int | None, TurnState] = dict.fromkeys(order.acted, TurnState.DONE)
    turns[order.acting] = TurnState.ACTING
    return [
        TurnEntry(each.id, turns.get(each.id, TurnState.WAITING)) for each in campaign.standing()
    ]


def likeliest(
    campaign: OgreCampaign, order: TurnOrder, ready: Sequence[OgreParticipant]
) -> OgreParticipant:
    """The first of the side that must open, or else a friend of whoever acted last."""
    last = campaign.side(campaign.who(order.acting)) if order.acting else Side.PARTY
    return min(ready, key=lambda each: campaign.side(each) is not (order.opener or last))

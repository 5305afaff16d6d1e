"""The order of play as the turn strip and the players see it. How it is decided is each game's."""

from collections.abc import Iterable

from msgspec import Struct

from tracker.engine.public_view import PublicTurns, TurnState
from tracker.engine.visibility import known_as
from tracker.model.campaign import AnyCampaign


class TurnEntry(Struct, frozen=True):
    participant_id: int
    turn: TurnState
    note: str = ""
    """For the GM alone, such as an initiative total."""


def public_turns(
    campaign: AnyCampaign, caption: str, seats: Iterable[TurnEntry], in_order: bool = False
) -> PublicTurns:
    """A hidden fighter has no seat here.

    Where turns come `in_order`, the next in sight is always shown as acting, since a pause in
    the marker would betray a hidden one.
    """
    named = ((known_as(campaign, seat.participant_id), seat.turn) for seat in seats)
    order = [(name, turn) for name, turn in named if name is not None]
    turns = [turn for _, turn in order]
    if in_order and TurnState.ACTING not in turns and TurnState.WAITING in turns:
        place = turns.index(TurnState.WAITING)
        order[place] = order[place][0], TurnState.ACTING
    return PublicTurns(caption, tuple(order))

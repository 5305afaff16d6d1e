"""The order of play as the turn strip and the players see it. How it is decided is each game's."""

from collections.abc import Iterable

from msgspec import Struct

from tracker.core.campaign import AnyCampaign
from tracker.core.fighters import known_as
from tracker.core.public import Turn, Turns


class Seat(Struct, frozen=True):
    fighter_id: int
    turn: Turn
    note: str = ""
    """For the GM alone, such as an initiative total."""


def public_turns(
    campaign: AnyCampaign, caption: str, seats: Iterable[Seat], in_order: bool = False
) -> Turns:
    """A hidden fighter has no seat here.

    Where turns come `in_order`, the next in sight is always shown as acting, since a pause in
    the marker would betray a hidden one.
    """
    named = ((known_as(campaign, seat.fighter_id), seat.turn) for seat in seats)
    order = [(name, turn) for name, turn in named if name is not None]
    turns = [turn for _, turn in order]
    if in_order and Turn.ACTING not in turns and Turn.WAITING in turns:
        place = turns.index(Turn.WAITING)
        order[place] = order[place][0], Turn.ACTING
    return Turns(caption, tuple(order))

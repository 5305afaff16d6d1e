"""The order of play as the turn strip and the players see it. How it is decided is each game's."""

from collections.abc import Iterable
from dataclasses import dataclass

from tracker.core.campaign import AnyCampaign
from tracker.core.fighters import known_as
from tracker.core.public import Turn, Turns


@dataclass(frozen=True)
class Seat:
    fighter_id: int
    turn: Turn
    note: str = ""
    """For the GM alone, such as an initiative total."""


def public_turns(campaign: AnyCampaign, caption: str, seats: Iterable[Seat]) -> Turns:
    """A hidden fighter has no seat here. While one acts, the next in sight is shown as acting,
    since a pause in the marker would betray it."""
    order, passed_on = [], False
    for seat in seats:
        name, turn = known_as(campaign, seat.fighter_id), seat.turn
        if name is None:
            passed_on |= turn is Turn.ACTING
            continue
        if passed_on and turn is Turn.WAITING:
            turn, passed_on = Turn.ACTING, False
        order.append((name, turn))
    return Turns(caption, tuple(order))

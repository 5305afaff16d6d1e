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
    """A hidden fighter has no seat here, and while one acts nobody is shown to."""
    named = ((known_as(campaign, seat.fighter_id), seat.turn) for seat in seats)
    return Turns(caption, tuple((name, turn) for name, turn in named if name is not None))

"""The turn order as the turn strip and the players see it. Each game decides the order."""

from collections.abc import Iterable

from msgspec import Struct

from tracker.engine.public_view import PublicTurns, TurnState
from tracker.engine.visibility import in_sight, public_label
from tracker.model.campaign import AnyCampaign


class TurnEntry(Struct, frozen=True):
    participant_id: int
    turn: TurnState
    note: str = ""
    """For the GM alone, such as an initiative total."""


def public_turns(
    campaign: AnyCampaign, caption: str, entries: Iterable[TurnEntry], in_order: bool = False
) -> PublicTurns:
    """The turn order without the hidden combatants.

    With `in_order`, the next visible participant is shown as acting during a hidden one's turn,
    since a missing marker would give the hidden one away. Without it, any who are waiting may
    be picked next, and anyone once all have acted.
    """
    names = {each.id: public_label(campaign, each) for each in in_sight(campaign)}
    names |= {each.id: each.name for each in campaign.party}
    order = [(names[e.participant_id], e.turn) for e in entries if e.participant_id in names]
    turns = [turn for _, turn in order]
    if in_order and TurnState.ACTING not in turns and TurnState.WAITING in turns:
        place = turns.index(TurnState.WAITING)
        order[place] = order[place][0], TurnState.ACTING
    waiting = tuple(name for name, turn in order if turn is TurnState.WAITING)
    choices = () if in_order else waiting or tuple(name for name, _ in order)
    return PublicTurns(caption, tuple(order), choices)

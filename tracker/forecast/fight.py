"""Plays one fight to its end."""

from random import Random
from typing import Any

from msgspec import Struct

from tracker.api.tactics import Tactics
from tracker.dice.rolling import Dice, random_source
from tracker.model.campaign import AnyCampaign

_COMMANDS = 300
_COMMANDS_PER_PARTICIPANT = 100


class FightResult(Struct, frozen=True):
    won: bool | None
    """None if it was stopped as endless."""
    length: int
    casualties: frozenset[int]


def play(tactics: Tactics[Any], campaign: AnyCampaign, seed: int, index: int) -> FightResult:
    """The dice depend only on the seed and the index, so every worker gets the same result."""
    source = random_source(Random(f"{seed}:{index}").getrandbits(64))
    start, casualties = tactics.clock(campaign), set(tactics.casualties(campaign))
    participants = len(campaign.party) + len(campaign.combatants)
    for _ in range(_COMMANDS + _COMMANDS_PER_PARTICIPANT * participants):
        if tactics.party_won(campaign) is not None:
            break
        command = tactics.next_command(campaign)
        # Not through `apply`, which would also word a receipt that nobody reads.
        campaign = command.carry_out(campaign, Dice(command.faces, source)).campaign.normalized()
        casualties |= tactics.casualties(campaign)
    return FightResult(
        tactics.party_won(campaign), tactics.clock(campaign) - start, frozenset(casualties)
    )

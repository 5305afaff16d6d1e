"""Plays one fight to its end."""

from random import Random
from typing import Any

from msgspec import Struct

from tracker.core.campaign import AnyCampaign
from tracker.core.tactics import Tactics
from tracker.dice.rolling import Dice, random_source

_COMMANDS = 300
_COMMANDS_PER_FIGHTER = 100


class Result(Struct, frozen=True):
    won: bool | None
    """None if it was stopped as endless."""
    length: int
    stricken: frozenset[int]


def play(tactics: Tactics[Any], campaign: AnyCampaign, seed: int, index: int) -> Result:
    """The dice depend on the seed and the index alone, and so not on who plays it or when."""
    source = random_source(Random(f"{seed}:{index}").getrandbits(64))
    start, stricken = tactics.clock(campaign), set(tactics.stricken(campaign))
    fighters = len(campaign.party) + len(campaign.combatants)
    for _ in range(_COMMANDS + _COMMANDS_PER_FIGHTER * fighters):
        if tactics.party_won(campaign) is not None:
            break
        command = tactics.next_command(campaign)
        # Not through `apply`, which would also word a receipt that nobody reads.
        campaign = command.carry_out(campaign, Dice(command.faces, source)).campaign.tidied()
        stricken |= tactics.stricken(campaign)
    return Result(tactics.party_won(campaign), tactics.clock(campaign) - start, frozenset(stricken))

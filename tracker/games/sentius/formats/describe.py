"""A creature as `dreadsheet read` prints it."""

from pydantic import JsonValue

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import SentiusCreature
from tracker.model.creature import Creature


def describe(creature: Creature) -> dict[str, JsonValue]:
    assert isinstance(creature, SentiusCreature)
    described = creature.described() | {"side": creature.side.value}
    if isinstance(creature, Being):
        del described["power_pools"]  # in favour of the dice that they come to
        described["pools"] = [
            {"name": each.value, "value": int(creature.left(each)), "max": int(creature.most(each))}
            for each in creature.casting_pools
        ]
    return described

"""A creature as `dreadsheet read` prints it."""

from pydantic import JsonValue

from tracker.games.sentius.model.creature import SentiusCreature
from tracker.model.creature import Creature


def describe(creature: Creature) -> dict[str, JsonValue]:
    assert isinstance(creature, SentiusCreature)
    return creature.described() | {"side": creature.side.value}

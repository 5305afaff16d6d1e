"""A creature as `dreadsheet read` prints it."""

from pydantic import JsonValue

from tracker.model.creature import Creature


def describe(creature: Creature) -> dict[str, JsonValue]:
    """Its conditions go by the game's own word for them."""
    described = creature.described()
    statuses = described.pop("conditions")
    return described | {"statuses": statuses}

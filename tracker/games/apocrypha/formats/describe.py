"""A creature as `dreadsheet read` prints it."""

from pydantic import JsonValue

from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.creature import Creature


def describe(creature: Creature) -> dict[str, JsonValue]:
    fields = creature.model_dump(mode="json", exclude={"id", "pooled_stress", "conditions"})
    if not isinstance(creature, Adversary):
        return {"kind": "character", **fields}
    abilities: list[JsonValue] = [
        each.model_dump(mode="json") | {"name": each.title} for each in creature.abilities
    ]
    return {"kind": "adversary", **fields, "stress": creature.stress, "abilities": abilities}

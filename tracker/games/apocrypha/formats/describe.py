"""A creature as `dreadsheet read` prints it."""

from typing import Any

from pydantic import JsonValue

from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.creature import Creature

_NOT_IN_FILES: dict[str, Any] = {
    "id": True,
    "pooled_stress": True,
    "conditions": True,
    "portrait": True,
    "keywords": {"__all__": {"short_name"}},
}


def describe(creature: Creature) -> dict[str, JsonValue]:
    fields = creature.model_dump(mode="json", exclude=_NOT_IN_FILES)
    if not isinstance(creature, Adversary):
        return {"kind": "character", **fields}
    abilities: list[JsonValue] = [
        each.model_dump(mode="json") | {"name": each.title} for each in creature.abilities
    ]
    return {"kind": "adversary", **fields, "stress": creature.stress, "abilities": abilities}

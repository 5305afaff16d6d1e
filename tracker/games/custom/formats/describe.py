"""A creature as `dreadsheet read` prints it."""

from pydantic import JsonValue

from tracker.dice.operations import as_number
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.ruleset.ruleset import Ruleset, of_side
from tracker.games.custom.model.ruleset.sheet import FieldKind
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.games.custom.rules.values import Figures


def describe(rules: Ruleset, creature: CustomCreature) -> dict[str, JsonValue]:
    """Each field, and each counter's maximum, is under its key."""
    described: dict[str, JsonValue] = {"kind": "character", "name": creature.name}
    if isinstance(creature, CustomStatBlock):
        described |= {"kind": "adversary", "description": creature.description}
    described |= {each.key: each.most for each in creature.meters}
    figures = Figures(rules, creature, None)
    for field in of_side(rules.fields, creature.side):
        if field.kind is FieldKind.ATTACKS:
            described[field.key] = [each.model_dump(mode="json") for each in creature.attacks]
        elif isinstance(value := figures[field.key], tuple):
            described[field.key] = list(value)
        else:
            described[field.key] = value if isinstance(value, str) else as_number(value)
    return described | {"notes": creature.notes}

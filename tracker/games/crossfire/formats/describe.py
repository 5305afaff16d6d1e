"""The object that `dreadsheet read` prints."""

from pydantic import JsonValue

from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.stat_block import Monster
from tracker.model.creature import Creature


def describe(creature: Creature) -> dict[str, JsonValue]:
    """A monster's name and numbers are those that its file wrote."""
    assert isinstance(creature, Character | Monster)
    first = creature.attacks[0] if creature.attacks else None
    head: dict[str, JsonValue]
    if isinstance(creature, Monster):
        name = creature.plain_name or creature.name
        head = {
            "kind": "adversary",
            "id": creature.archetype,
            "name": name,
            "hp": creature.written_hp,
        }
    else:
        head = {"kind": "character", "name": creature.name, "hp": creature.hp}
    written = {each.type: each.percent for each in creature.resistances}
    combined = len(written) < len(creature.resistances)
    resistances = creature.resisted if combined else written
    return head | {
        "maxhp": creature.maxhp,
        "ac": creature.ac,
        "wc": first.wc if first else 0,
        "dam": first.dam if first else 0,
        "level": creature.level,
        "exp": creature.exp,
        "speed": creature.speed,
        "attack_types": [each.value for each in first.carries] if first else [],
        "resistances": {kind.value: percent for kind, percent in resistances.items()},
    }

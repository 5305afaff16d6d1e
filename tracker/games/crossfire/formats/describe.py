"""The object that `dreadsheet read` prints."""

from pydantic import JsonValue

from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.model.treasure import possible_loot
from tracker.model.creature import Creature


def describe(creature: Creature) -> dict[str, JsonValue]:
    """A monster's name and numbers are those that its file wrote."""
    assert isinstance(creature, Character | Monster)
    first = creature.attacks[0] if creature.attacks else None
    head: dict[str, JsonValue]
    tail: dict[str, JsonValue] = {}
    if isinstance(creature, Monster):
        name = creature.plain_name or creature.name
        head = {
            "kind": "adversary",
            "id": creature.archetype,
            "name": name,
            "hp": creature.written_hp,
        }
        tail = _spells_and_loot(creature)
    else:
        head = {"kind": "character", "name": creature.name, "hp": creature.hp}
    written = {each.type: each.percent for each in creature.resistances}
    combined = len(written) < len(creature.resistances)
    resistances = creature.resisted if combined else written
    figures: dict[str, JsonValue] = {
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
    return head | figures | tail


def _spells_and_loot(monster: Monster) -> dict[str, JsonValue]:
    return {
        "spells": [
            {
                "id": each.archetype,
                "name": each.name,
                "dam": each.dam,
                "ticks": each.ticks,
                "attack_types": [kind.value for kind in each.carries],
                "skill": each.skill.value,
                "chance": each.chance,
            }
            for each in monster.attacks
            if each.is_spell
        ],
        "reminders": [{"name": each.name, "chance": each.chance} for each in monster.reminders],
        "loot": list(possible_loot(monster.treasure)),
    }

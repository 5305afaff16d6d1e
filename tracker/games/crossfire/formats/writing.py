"""Writes a monster or a character as archetype text."""

from collections.abc import Iterable, Iterator, Mapping

from tracker.formats.field_spec import field_specs
from tracker.games.crossfire.formats import arc_keys
from tracker.games.crossfire.formats.reading.records import CLOSERS, escaped
from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.model.stats import Stat
from tracker.games.crossfire.model.treasure import TreasureList
from tracker.model.creature import Creature
from tracker.model.value import Value


def text_of(creature: Creature) -> str:
    assert isinstance(creature, Character | Monster)
    own = _monster(creature) if isinstance(creature, Monster) else _character(creature)
    return "\n".join([*own, *_creature(creature), "end", ""])


def _monster(monster: Monster) -> Iterator[str]:
    yield from [f"Object {monster.archetype}".rstrip(), f"name {monster.name}", "monster 1"]
    yield from _as_written(
        monster.name, monster.public_name, ",".join(monster.races), ",".join(monster.tags)
    )
    yield f"hp {monster.written_hp}"
    yield from _plain(monster, arc_keys.MONSTER)
    yield from _listed("tags", monster.tags)
    yield from _free_text("lore", monster.description)
    for reminder in monster.reminders:
        lines = [*_as_written(reminder.name), *_unusual(reminder, arc_keys.REMINDER)]
        yield from _part(f"spell_reminder {reminder.name}", lines)
    for treasure in monster.treasure:
        yield from _part(f"treasure_list {treasure.name}", _treasure(treasure))


def _character(character: Character) -> Iterator[str]:
    yield from [f"Object {character.name}", "character 1", f"hp {character.hp}"]
    yield from _as_written(character.name, ",".join(character.races))
    yield from _plain(character, arc_keys.CREATURE)
    yield from (f"exp_{arc_keys.spelt(each.skill)} {each.exp}" for each in character.skills)
    yield from _listed("god", [character.god] if character.god else [])
    for stat in dict.fromkeys(character.lost):
        yield f"lost_{stat.lower()} {character.lost.count(stat)}"


def _creature(creature: Anyone) -> Iterator[str]:
    yield from (f"{each} {creature.stats.of(each)}" for each in Stat if creature.stats.of(each))
    yield from _listed("race", creature.races)
    yield from _listed("move_type", creature.movement, " ")
    for kind in dict.fromkeys(each.type for each in creature.resistances):
        percents = (str(each.percent) for each in creature.resistances if each.type is kind)
        yield from _listed(f"resist_{kind}", percents, " + ")
    if not creature.attacks:
        yield "harmless 1"
    for attack in creature.attacks:
        yield from _part(f"attack {attack.name}", _attack(attack))
    for item in creature.inventory:
        yield from _item(item)
    yield from _free_text("notes", creature.notes)


def _attack(attack: Attack) -> Iterator[str]:
    yield f"skill {attack.skill}"
    yield from _as_written(attack.name, ",".join(attack.slaying))
    yield from _plain(attack, arc_keys.ATTACK)
    yield from _unusual(attack, arc_keys.PICKED)
    yield from _listed("attacktype", attack.types, " ")
    yield from _listed("slaying", attack.slaying)


def _item(item: Item) -> list[str]:
    lines = [f"name {item.name}", *_as_written(item.name), f"kind {item.kind}"]
    lines += [*_plain(item, arc_keys.ITEM), *_unusual(item, {"nrof": "count"})]
    return _part(f"arch {arc_keys.spelt(item.name)}", lines)


def _treasure(treasure: TreasureList) -> Iterator[str]:
    yield from _plain(treasure, {"one_of": "one_of"})
    for entry in treasure.entries:
        item = _item(entry.item) if entry.item else []
        yield from _part("treasure_entry", [*item, *_unusual(entry, arc_keys.TREASURE_ENTRY)])


def _as_written(*names: str) -> list[str]:
    """Needed if a name holds what would be read as a link or a comment."""
    return ["name_as_written 1"] * any(arc_keys.plain_name(each) != each for each in names)


def _part(opening: str, lines: Iterable[str]) -> list[str]:
    return [opening, *(f"  {each}" for each in lines), "end"]


def _plain(value: Value, fields: Mapping[str, str]) -> Iterator[str]:
    for key, field in fields.items():
        held = getattr(value, field)
        if held is not None and held is not False and held != "":
            yield f"{key} {1 if held is True else held}"


def _unusual(value: Value, fields: Mapping[str, str]) -> Iterator[str]:
    """Those of the fields that do not have their default."""
    specs = field_specs(type(value))
    changed = {k: each for k, each in fields.items() if getattr(value, each) != specs[each].default}
    return _plain(value, changed)


def _listed(key: str, values: Iterable[str], between: str = ",") -> list[str]:
    return [f"{key} {text}"] if (text := between.join(values)) else []


def _free_text(opener: str, text: str) -> list[str]:
    return [opener, escaped(text), CLOSERS[opener]] if text else []

"""Makes a monster or a character of one object, from what its own lines say."""

from collections.abc import Iterator

from tracker.games.crossfire.formats import arc_keys
from tracker.games.crossfire.formats.reading.items import item_of
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.attack import Attack, AttackType, Skill
from tracker.games.crossfire.model.character import Character, God, Training
from tracker.games.crossfire.model.creature import Movement, Resistance
from tracker.games.crossfire.model.stat_block import Monster, Reminder
from tracker.games.crossfire.model.stats import Stat, Stats
from tracker.games.crossfire.model.treasure import TreasureEntry, TreasureList

_MOVEMENT_GROUPS = {"all": tuple(Movement), "flying": (Movement.FLY_LOW, Movement.FLY_HIGH)}
_ZERO_IF_ABSENT = dict.fromkeys(("maxhp", "ac", "speed", "level"), 0)


def monster_of(values: Values, file: str) -> Monster:
    attacks = tuple(_attacks(values))
    if not (attacks or "harmless" in values) or "wc" in values or "dam" in values:
        strike = {"name": "Strike", "skill": Skill.CLAWING, "wc": 0, "dam": 0}
        attacks = (Attack.model_validate(strike | _attack_fields(values)), *attacks)
    stats = {each.field: values.bounded(each.lower(), Stats, each.field) for each in Stat}
    monster = Monster.model_validate(
        _ZERO_IF_ABSENT
        | {"archetype": values.record.id, "source": file, "attacks": attacks, "stats": stats}
        | {"description": values.text("lore"), "tags": values.names("tags")}
        | {"reminders": tuple(map(_reminder, values.parts("spell_reminder")))}
        | {"treasure": tuple(map(_treasure_list, values.parts("treasure_list")))}
        | _creature_fields(values)
        | values.fields(Monster, arc_keys.MONSTER)
        | {"public_name": values.plain(values.text("public_name"))}
    )
    # Where the two agree only the maximum is kept, so that editing it moves both.
    hp = values.bounded("hp", Monster, "listed_hp")
    return monster if hp == monster.maxhp else monster.but(listed_hp=hp)


def character_of(values: Values) -> Character:
    skills = {f"exp_{arc_keys.spelt(each)}": each for each in Skill}
    trained = [
        Training(skill=skills[key], exp=values.bounded(key, Training, "exp"))
        for key in values.record.values
        if key in skills
    ]
    attacks = tuple(_attacks(values))
    lost = {each: min(values.whole(f"lost_{each.lower()}"), 30) for each in Stat}
    character = Character.model_validate(
        {"exp": sum(each.exp for each in trained), "skills": trained}
        | {"god": values.word("god", God)}
        | {"stats": values.fields(Stats, {each.lower(): each.field for each in Stat})}
        | {"lost": sorted(each for each, points in lost.items() for _ in range(points))}
        | ({"attacks": attacks} if attacks or "harmless" in values else {})
        | _creature_fields(values)
        | values.fields(Character, arc_keys.CREATURE)
    )
    if "hp" not in values:
        return character
    if not 0 <= (hp := values.whole("hp")) <= character.most_hp:
        values.complain("hp", f"is outside 0 to {character.most_hp}, so the nearest is taken")
    return character.with_hp(max(0, hp))


def _creature_fields(values: Values) -> dict[str, object]:
    return {
        "name": values.name,
        "notes": values.text("notes"),
        "races": values.names("race"),
        "movement": _movement(values),
        "resistances": tuple(_resistances(values)),
        "inventory": tuple(map(item_of, values.parts("arch"))),
    }


def _resistances(values: Values) -> Iterator[Resistance]:
    for key in values.record.values:
        name = key.removeprefix("resist_")
        if key == "armour" and "resist_physical" not in values:
            name = AttackType.PHYSICAL
        elif name == key:
            continue
        if name not in AttackType.__members__.values():
            values.complain(key, "names no attack type, and is dropped")
            continue
        for percent in filter(None, values.several(key, Resistance, "percent")):
            yield Resistance(type=AttackType(name), percent=percent)


def _movement(values: Values) -> tuple[Movement, ...]:
    """`all -swim` is every way but swimming."""
    modes: set[Movement] = set()
    for word in values.text("move_type").lower().replace(",", " ").split():
        name = word.removeprefix("-")
        named = _MOVEMENT_GROUPS.get(name) or values.flags("move_type", Movement, [name])
        modes = modes.union(named) if name == word else modes.difference(named)
    return tuple(each for each in Movement if each in modes) or (Movement.WALK,)


def _attacks(values: Values) -> Iterator[Attack]:
    for part in values.parts("attack"):
        skill = part.word("skill", Skill) or Skill.CLAWING
        named = {"name": part.name, "skill": skill} | part.fields(Attack, arc_keys.PICKED)
        yield Attack.model_validate(named | _attack_fields(part))


def _attack_fields(values: Values) -> dict[str, object]:
    listed = {"types": values.flags("attacktype", AttackType), "slaying": values.names("slaying")}
    return values.fields(Attack, arc_keys.ATTACK) | listed


def _reminder(values: Values) -> Reminder:
    fields = values.fields(Reminder, arc_keys.REMINDER)
    return Reminder.model_validate({"name": values.name} | fields)


def _treasure_list(values: Values) -> TreasureList:
    entries = (
        {"item": next(map(item_of, each.parts("arch")), None)}
        | each.fields(TreasureEntry, arc_keys.TREASURE_ENTRY)
        for each in values.parts("treasure_entry")
    )
    return TreasureList(
        name=values.record.id,
        one_of=bool(values.whole("one_of")),
        entries=tuple(map(TreasureEntry.model_validate, entries)),
    )

"""Makes monsters and characters of the objects in archetype text."""

from collections.abc import Iterator
from itertools import chain
from pathlib import PureWindowsPath

from msgspec.structs import replace
from pydantic import ValidationError

from tracker import limits
from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import explain
from tracker.games.crossfire.formats import arc_keys
from tracker.games.crossfire.formats.reading.records import heads
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.attack import Attack, AttackType, Skill
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.character import Character, God, Training
from tracker.games.crossfire.model.creature import Movement, Resistance
from tracker.games.crossfire.model.item import Item, ItemKind
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.model.stats import Stat, Stats
from tracker.words import name_key, words_of

_GOD, _SPELL = 50, 101
_IRON = 2
_ITEM_TYPES = dict.fromkeys((16, 33, 34, 87, 99, 100, 104), ItemKind.ARMOUR) | {
    3: ItemKind.ROD,
    14: ItemKind.WEAPON,
    15: ItemKind.WEAPON,
    39: ItemKind.AMULET,
    70: ItemKind.RING,
    109: ItemKind.WAND,
    113: ItemKind.GIRDLE,
}
# Skills, spells, forces and script hooks are stored like items, but cannot be picked up.
_INTANGIBLE_TYPES = (43, _SPELL, 114, 116)
_INTANGIBLE_IDS = ("ability_", "event_", "skill_", "spell_")
_MOVEMENT_GROUPS = {"all": tuple(Movement), "flying": (Movement.FLY_LOW, Movement.FLY_HIGH)}
_ZERO_IF_ABSENT = dict.fromkeys(("maxhp", "ac", "speed", "level"), 0)


def read(text: str, source: str) -> ImportResult:
    problems: list[Problem] = []
    creatures: list[Anyone] = []

    def warn(line: int, cause: str) -> None:
        problems.append(Problem(source, line, cause))

    # A Windows path splits at either kind of slash.
    file = "/".join(PureWindowsPath(source).parts[-2:])[-limits.NAME_LENGTH :]
    warnings: list[slice] = []  # each creature's share of the problems
    for record in heads(text, warn):
        values, earlier = Values(record, warn), len(problems)
        try:
            if values.whole("character"):
                creatures.append(_character(values))
            elif values.whole("monster") and values.whole("type") not in (_GOD, _SPELL):
                creatures.append(_monster(values, file))
            else:
                continue
            warnings.append(slice(earlier, len(problems)))
        except ValidationError as error:
            warn(record.line, f"{record} is skipped ({explain(error)}).")
    named = _told_apart(creatures)
    for creature, share in zip(named, warnings, strict=True):
        problems[share] = ImportResult.of(creature, problems[share]).problems
    problems.sort(key=lambda each: each.line or 0)
    return ImportResult(named, problems=tuple(dict.fromkeys(problems)))


def _told_apart(creatures: list[Anyone]) -> tuple[Anyone, ...]:
    """Of monsters that share a name, the one whose id is that name keeps it."""
    monsters = [each for each in dict.fromkeys(creatures) if isinstance(each, Monster)]
    monsters.sort(key=lambda each: words_of(each.archetype) != words_of(each.name))
    taken: set[str] = set()
    renamed: dict[Anyone, Anyone] = {}
    for number, monster in enumerate(monsters, start=1):
        options = chain([monster], monster.renamings())
        free = next((each for each in options if name_key(each.name) not in taken), None)
        renamed[monster] = free = free or monster.qualified(f"number {number}")
        taken.add(name_key(free.name))
    return tuple(renamed.get(each, each) for each in creatures)


def _monster(values: Values, file: str) -> Monster:
    attacks = tuple(_attacks(values))
    if not (attacks or "harmless" in values) or "wc" in values or "dam" in values:
        strike = {"name": "Strike", "skill": Skill.CLAWING, "wc": 0, "dam": 0}
        attacks = (Attack.model_validate(strike | _attack_fields(values)), *attacks)
    stats = {each.field: values.bounded(each.lower(), Stats, each.field) for each in Stat}
    monster = Monster.model_validate(
        _ZERO_IF_ABSENT
        | {"archetype": values.record.id, "source": file, "attacks": attacks, "stats": stats}
        | {"description": values.text("lore"), "tags": values.names("tags")}
        | _creature_fields(values)
        | values.fields(Monster, arc_keys.MONSTER)
    )
    # Where the two agree only the maximum is kept, so that editing it moves both.
    hp = values.bounded("hp", Monster, "listed_hp")
    return monster if hp == monster.maxhp else monster.but(listed_hp=hp)


def _character(values: Values) -> Character:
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
        "name": values.text("name") or values.record.id,
        "notes": values.text("notes"),
        "races": values.names("race"),
        "movement": _movement(values),
        "resistances": tuple(_resistances(values)),
        "inventory": tuple(map(_item, _parts(values, "arch"))),
    }


def _parts(values: Values, opener: str) -> Iterator[Values]:
    return (replace(values, record=each) for each in values.record.parts if each.opener == opener)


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
    for part in _parts(values, "attack"):
        skill = part.word("skill", Skill) or Skill.CLAWING
        yield Attack.model_validate({"name": part.record.id, "skill": skill} | _attack_fields(part))


def _attack_fields(values: Values) -> dict[str, object]:
    listed = {"types": values.flags("attacktype", AttackType), "slaying": values.names("slaying")}
    return values.fields(Attack, arc_keys.ATTACK) | listed


def _item(values: Values) -> Item:
    kind = values.word("kind", ItemKind) or _ITEM_TYPES.get(values.whole("type"), ItemKind.OTHER)
    name = values.text("name") or values.record.id.replace("_", " ")
    return Item.model_validate(
        {"name": name, "kind": kind, "iron": bool(values.whole("material") & _IRON)}
        | {"no_drop": _is_intangible(values)}
        | values.fields(Item, arc_keys.ITEM)
    )


def _is_intangible(values: Values) -> bool:
    """Often judged by id, as the type is in another file. Only items that we wrote have a kind."""
    by_id = "kind" not in values and values.record.id.lower().startswith(_INTANGIBLE_IDS)
    return by_id or values.whole("type") in _INTANGIBLE_TYPES or bool(values.whole("invisible"))

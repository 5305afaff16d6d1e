"""Makes spells and weapons of the game's archetypes."""

from tracker.games.crossfire.formats.arc_keys import spelt
from tracker.games.crossfire.formats.reading.items import BOW, SPELL, WEAPON, is_loot, item_of
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.armoury import Spell, Weapon
from tracker.games.crossfire.model.attack import LARGEST, Attack, AttackType, Skill

_BULLET = 5
_AIMED = (4, _BULLET, 7, 8, 10, 11, 35)
"""Bolt, bullet, cone, bomb, smite, missile and ball."""
_MOST_TICKS = 5
_MAGIC = Skill.SORCERY, Skill.EVOCATION, Skill.PYROMANCY, Skill.SUMMONING, Skill.PRAYING


def spell_of(values: Values) -> Spell | None:
    """None unless it is a spell that can be played as an attack."""
    if values.whole("type") != SPELL or (subtype := values.whole("subtype")) not in _AIMED:
        return None
    if not values.flags("attacktype", AttackType):
        return None
    is_bullet = subtype == _BULLET
    dam = values.whole("dam") or (values.whole("food") if is_bullet else 0)
    attack = _attack(values, _skill(values, *_MAGIC)).but(
        dam=_held(dam), ticks=1 if is_bullet else min(max(1, values.whole("duration")), _MOST_TICKS)
    )
    growth = _held(values.whole("dam_modifier"))
    return Spell(attack=attack, level=_held(values.whole("level")), growth=growth)


def weapon_of(values: Values) -> Weapon | None:
    kind = values.whole("type")
    if kind not in (BOW, WEAPON) or not is_loot(values):
        return None
    skill = Skill.MISSILE if kind == BOW else _skill(values, Skill.ONE_HANDED, Skill.TWO_HANDED)
    item = item_of(values).but(count=1, worn=False)
    attack = _attack(values, skill).but(
        name=item.name, wc=values.bounded("wc", Attack, "wc"), dam=_held(values.whole("dam"))
    )
    return Weapon(attack=attack, item=item)


def _attack(values: Values, skill: Skill) -> Attack:
    return Attack(
        name=values.name,
        archetype=values.record.id or values.name,
        skill=skill,
        types=values.flags("attacktype", AttackType),
        slaying=values.names("slaying"),
    )


def _skill(values: Values, usual: Skill, *others: Skill) -> Skill:
    return next((each for each in others if spelt(each) == spelt(values.text("skill"))), usual)


def _held(number: int) -> int:
    return min(max(0, number), LARGEST)

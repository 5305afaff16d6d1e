"""A creature as stat-block text, in the form that people type."""

from tracker.games.ogre_dust.formats.quoting import quoted
from tracker.games.ogre_dust.formats.reading.fields import TRAITS, field_of
from tracker.games.ogre_dust.formats.reading.names import is_plain_name, opens_like_a_list
from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.definitions import Status
from tracker.games.ogre_dust.model.hooks import (
    Damage,
    Effect,
    GiveStatus,
    Healing,
    Hook,
    Kill,
    Reminder,
    Reshaping,
    Summon,
)
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.model.condition import Condition
from tracker.model.creature import Creature
from tracker.words import counted


def text_of(creature: Creature) -> str:
    assert isinstance(creature, OgreCreature)
    monster = creature if isinstance(creature, Monster) else None
    hurt = any(creature.left(each) != creature.most(each) for each in Attribute)
    head = {
        "Description": quoted(monster.description) if monster else "",
        "Side": "" if monster else "party",
        "Class": quoted(creature.class_name),
    }
    numbers = {
        "Now": creature.figures_left if hurt else "",
        "Days mended": str(creature.lost.days_mended or ""),
        "Statuses": ", ".join(map(_status_text, creature.conditions)),
        "Protection": protection_text(creature),
        "Strike Bonus": strike_text(creature),
        "Movement": str(creature.movement),
        "Traits": ", ".join(text for text, key in TRAITS.items() if getattr(creature, key, False)),
        "Public name": quoted(monster.public_name) if monster else "",
        "Tags": ", ".join(quoted(each, ",") for each in monster.tags) if monster else "",
    }
    notes = creature.notes.split("\n")
    lines = [
        creature.name if is_plain_name(creature.name) else f"Name: {quoted(creature.name)}",
        *(f"{label}: {text}" for label, text in head.items() if text),
        f"Level {creature.level}",
        creature.maxima,
        *(f"{label}: {text}" for label, text in numbers.items() if text),
        *(f"{_label(each.name)}: {attack_text(each)}" for each in creature.attacks),
        *(f"{_label(each.name)}: {hook_text(each)}" for each in creature.hooks),
        *(f"Note: {quoted(each)}".rstrip() for each in notes if creature.notes),
    ]
    return "\n".join(lines) + "\n"


def protection_text(creature: OgreCreature) -> str:
    return f"{creature.protection:+}{' dice' * creature.protection_dice}"


def strike_text(creature: OgreCreature) -> str:
    return f"{creature.strike:+}{' flat' * creature.strike_flat}"


def attack_text(attack: Attack) -> str:
    clauses = [
        "ranged" if attack.ranged else "melee",
        *[f"{attack.strike:+} SB"] * bool(attack.strike),
        *(f"{each} damage" for each in attack.damage),
        *(f"+{b.harm} per grade of {quoted(b.status, ',;+.')}" for b in attack.bonuses),
        *(f"{quoted(each.name, ',;+.0123456789')} {each.grade}" for each in attack.statuses),
    ]
    return ", ".join(clauses)


def status_meaning(rule: Status, grade: int) -> str:
    """What it does at that grade, in a line. Empty for a status that is only a mark."""
    harm = f"{rule.points * grade} {rule.attribute.label} as their turn starts"
    clauses = (
        rule.points and f"{'heals' if rule.heals else 'deals'} {harm}",
        rule.dice and f"{rule.dice * grade:+} dice",
        rule.movement and f"{rule.movement * grade:+} movement",
        rule.stops_at and f"cannot act from grade {rule.stops_at}",
        rule.kills_at and f"dies at grade {rule.kills_at}",
        rule.reminder,
    )
    return ", ".join(each for each in clauses if isinstance(each, str) and each)


def hook_text(hook: Hook) -> str:
    clauses = [hook.trigger.value, *["may decline"] * hook.optional]
    if hook.uses:
        clauses.append(f"{counted(hook.uses, 'use')} a fight")
    if trial := hook.trial:
        against = trial.against.label if trial.against else "level"
        outcome = "loses to" if trial.on_loss else "beats"
        clauses.append(f"if its {trial.attribute.label} {outcome} their {against}")
    return "; ".join([*clauses, *map(_effect, hook.effects)])


def _effect(effect: Effect) -> str:
    match effect:
        case Damage():
            return f"deal {effect.amount}{effect.attribute.letter} to {effect.whom}"
        case Healing():
            return f"heal {effect.amount}{effect.attribute.letter} to {effect.whom}"
        case GiveStatus():
            return f"give {quoted(effect.status, ';')} {effect.grade} to {effect.whom}"
        case Kill():
            return f"kill {effect.whom}"
        case Summon():
            return f"summon {quoted(effect.creature, ';.0123456789')}, at most {effect.limit}"
        case Reshaping():
            lasting = f" for {counted(effect.rounds, 'round')}" if effect.rounds else ""
            return f"make {effect.terrain} within {effect.radius} of {effect.whom}{lasting}"
        case Reminder():
            return f"remind {quoted(effect.text, ';')}"


def _label(name: str) -> str:
    """A name that opens like a list item or a field would be taken for one."""
    misleading = opens_like_a_list(name) or field_of(f"{name}: 1") is not None
    text = quoted(name, ":")
    return quoted(name, ":" + name[0]) if misleading else text


def _status_text(held: Condition) -> str:
    return f"{quoted(held.name, ',')} {held.count or '(until lifted)'}" + " (secret)" * held.secret

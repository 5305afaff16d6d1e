"""Short phrases for what cards, sheets and previews all show."""

from tracker.games.crossfire.model.attack import Attack, Skill
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import ConditionName, CrossfireCondition
from tracker.games.crossfire.model.stat_block import Monster, Reminder
from tracker.games.crossfire.model.stats import Stat
from tracker.games.crossfire.model.treasure import possible_loot
from tracker.games.crossfire.rules.tables import LEVEL
from tracker.words import counted, listed

_MEANINGS: dict[str, str] = {
    ConditionName.POISONED: (
        "Loses {strength} hp at the end of each round. A character's stats drop."
    ),
    ConditionName.SLOWED: "Speed is lowered by {strength}/30, to no less than 0.05.",
    ConditionName.PARALYSED: "Takes no actions.",
    ConditionName.CONFUSED: "-3 to hit, and each action is wasted on 1 or 2 of a d6.",
    ConditionName.AFRAID: "Spends each action fleeing, unless a roll to rally succeeds first.",
    ConditionName.BLIND: "-10 to hit.",
    ConditionName.INVISIBLE: "Others have -10 to hit them, unless they see the invisible.",
}


def meaning(held: CrossfireCondition) -> str:
    lasts = f"{counted(held.count, 'round')} left." if held.count else "Until it is lifted."
    return f"{_MEANINGS.get(held.name, '').format(strength=held.strength)} {lasts}".lstrip()


def facts(creature: Anyone, with_wc: bool = False) -> str:
    """The WC is that of their first strike."""
    strikes = (
        f"WC {creature.wc_of(each)}" for each in creature.attacks if with_wc and not each.is_spell
    )
    figures = [f"Level {creature.level}", f"AC {creature.present_ac}", next(strikes, "")]
    return " · ".join(filter(None, [*figures, f"speed {creature.pace / 1000:g}"]))


def figures(creature: Anyone, attack: Attack) -> str:
    if attack.is_spell:
        return f"spell {attack.dam}" + (f" × {attack.ticks}" if attack.ticks > 1 else "")
    shots = "" if attack.shots is None else f" · {attack.shots} left"
    return f"WC {creature.wc_of(attack)} · d{max(1, creature.dam_of(attack))}{shots}"


def types(attack: Attack) -> str:
    slays = f", slays {', '.join(attack.slaying)}" if attack.slaying else ""
    return " + ".join(each.words for each in attack.carries) + slays


def attack_figures(creature: Anyone, attack: Attack) -> str:
    return f"{figures(creature, attack)} · {types(attack)}"


def attack_line(creature: Anyone, attack: Attack) -> str:
    return f"{with_chance(attack)}: {attack_figures(creature, attack)}"


def with_chance(spell: Attack | Reminder) -> str:
    """Its name, and how many such monsters have it if not all do."""
    return spell.name + f" ({spell.chance}%)" * (spell.chance < 100)


def reminders(monster: Monster) -> str:
    return ", ".join(map(with_chance, monster.reminders))


def loot(monster: Monster) -> str:
    """What its treasure may yield, until that has been rolled."""
    return "" if monster.looted else listed(possible_loot(monster.treasure), "or", most=12)


def resistances(creature: Anyone) -> str:
    return ", ".join(f"{kind.words} {percent:+}" for kind, percent in creature.resisted.items())


def traits(creature: Anyone) -> str:
    flags = {"undead": creature.undead, "hits back": creature.hitback}
    if isinstance(creature, Monster):
        flags |= {"one hit": creature.one_hit, "unaggressive": creature.unaggressive}
        flags |= {"invisible": creature.invisible}
    flags |= {"sees the invisible": creature.see_invisible}
    return ", ".join(dict.fromkeys([*creature.races, *(word for word, on in flags.items() if on)]))


def stat_line(creature: Anyone) -> str:
    def text(stat: Stat) -> str:
        now, natural = creature.stat(stat), creature.stats.of(stat)
        return f"{stat} {now} of {natural}" if now < natural else f"{stat} {now}"

    return " · ".join(map(text, Stat))


def skill_lines(character: Character) -> list[str]:
    return [skill_line(character, each.skill) for each in character.skills]


def skill_line(character: Character, skill: Skill) -> str:
    exp = character.exp_in(skill)
    return f"{skill}: level {LEVEL(exp)}, {exp:,} exp"


def light(darkness: int) -> str:
    return f"Darkness −{darkness}" if darkness else "Well lit"

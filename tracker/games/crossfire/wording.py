"""Short phrases for what cards, sheets and previews all show."""

from tracker.core.words import counted
from tracker.games.crossfire.affliction import Affliction, Ailment
from tracker.games.crossfire.attack import Attack, Skill
from tracker.games.crossfire.campaign import Anyone
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.monster import Monster
from tracker.games.crossfire.stats import Stat
from tracker.games.crossfire.tables import LEVEL

_MEANINGS = {
    Ailment.POISONED: "Loses {strength} hp at the end of each round. A character's stats drop.",
    Ailment.SLOWED: "Speed is lowered by {strength}/30, to no less than 0.05.",
    Ailment.PARALYSED: "Takes no actions.",
    Ailment.CONFUSED: "-3 to hit, and each action is wasted on 1 or 2 of a d6.",
    Ailment.AFRAID: "Spends each action fleeing, unless a roll to rally succeeds first.",
    Ailment.BLIND: "-10 to hit.",
    Ailment.INVISIBLE: "Others have -10 to hit them.",
}


def meaning(held: Affliction) -> str:
    lasts = f"{counted(held.count, 'round')} left." if held.count else "Until it is lifted."
    return f"{_MEANINGS[held.name].format(strength=held.strength)} {lasts}"


def facts(body: Anyone, with_wc: bool = False) -> str:
    """The WC is that of their first strike."""
    strikes = (f"WC {body.wc_of(each)}" for each in body.attacks if with_wc and not each.is_spell)
    figures = [f"Level {body.level}", f"AC {body.present_ac}", next(strikes, "")]
    return " · ".join(filter(None, [*figures, f"speed {body.pace / 1000:g}"]))


def figures(body: Anyone, attack: Attack) -> str:
    if attack.is_spell:
        return f"spell {attack.dam}" + (f" × {attack.ticks}" if attack.ticks > 1 else "")
    shots = "" if attack.shots is None else f" · {attack.shots} left"
    return f"WC {body.wc_of(attack)} · d{max(1, body.dam_of(attack))}{shots}"


def types(attack: Attack) -> str:
    slays = f", slays {', '.join(attack.slaying)}" if attack.slaying else ""
    return " + ".join(each.words for each in attack.carries) + slays


def attack_figures(body: Anyone, attack: Attack) -> str:
    return f"{figures(body, attack)} · {types(attack)}"


def attack_line(body: Anyone, attack: Attack) -> str:
    return f"{attack.name}: {attack_figures(body, attack)}"


def resistances(body: Anyone) -> str:
    return ", ".join(f"{kind.words} {percent:+}" for kind, percent in body.resisted.items())


def traits(body: Anyone) -> str:
    flags = {"undead": body.undead, "hits back": body.hitback}
    if isinstance(body, Monster):
        flags |= {"one hit": body.one_hit, "unaggressive": body.unaggressive}
    return ", ".join(dict.fromkeys([*body.races, *(word for word, on in flags.items() if on)]))


def stat_line(body: Anyone) -> str:
    return " · ".join(
        f"{each} {body.stat(each)}"
        + (f" of {body.stats.of(each)}" if body.stat(each) < body.stats.of(each) else "")
        for each in Stat
    )


def skill_lines(character: Character) -> list[str]:
    return [skill_line(character, each.skill) for each in character.skills]


def skill_line(character: Character, skill: Skill) -> str:
    exp = character.exp_in(skill)
    return f"{skill}: level {LEVEL(exp)}, {exp:,} exp"


def light(darkness: int) -> str:
    return f"Darkness −{darkness}" if darkness else "Well lit"

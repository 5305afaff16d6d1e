"""Short phrases for what cards, sheets and previews all show."""

from tracker.games.crossfire.attack import Attack
from tracker.games.crossfire.campaign import Anyone
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.monster import Monster
from tracker.games.crossfire.stats import Stat
from tracker.games.crossfire.tables import LEVEL


def facts(body: Anyone) -> str:
    return f"Level {body.level} · AC {body.present_ac} · speed {body.pace / 1000:g}"


def figures(body: Anyone, attack: Attack) -> str:
    if attack.is_spell:
        return f"spell {attack.dam}" + (f" × {attack.ticks}" if attack.ticks > 1 else "")
    shots = "" if attack.shots is None else f" · {attack.shots} left"
    return f"WC {body.wc_of(attack)} · d{max(1, body.dam_of(attack))}{shots}"


def types(attack: Attack) -> str:
    slays = f", slays {', '.join(attack.slaying)}" if attack.slaying else ""
    return " + ".join(each.words for each in attack.carries) + slays


def attack_line(body: Anyone, attack: Attack) -> str:
    return f"{attack.name}: {figures(body, attack)} · {types(attack)}"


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
    return [f"{each.skill}: {each.exp:,} exp, level {LEVEL(each.exp)}" for each in character.skills]

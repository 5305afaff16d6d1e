"""Makes a monster from a level, and warns about odd values in one."""

from tracker.games.crossfire.model.attack import Attack, Skill
from tracker.games.crossfire.model.stat_block import Monster


def improvised(name: str, level: int) -> Monster:
    """A plain melee monster, with numbers fitted to the game's common monsters of that level."""
    strike = Attack(name="Strike", skill=Skill.CLAWING, wc=18 - level, dam=2 + 2 * level)
    return Monster(
        name=name,
        level=level,
        maxhp=5 + 10 * level,
        ac=9 - level // 2,
        exp=5 * level**2 * (1 + level // 3),
        attacks=(strike,),
    )


def oddities(monster: Monster) -> str:
    """Warnings about values that are allowed but may be mistakes."""
    remarks = {
        "At speed 0 it acts only when you grant it an action.": not monster.speed,
        "It takes at most four actions a round, which speed 0.8 gives.": monster.speed > 0.8,
        "It has no attack.": not monster.attacks,
        "Killing it earns no experience.": not monster.exp,
        "It hits back only if it has a melee or unarmed attack.": monster.hitback
        and not any(each.is_close for each in monster.attacks),
    }
    return " ".join(remark for remark, applies in remarks.items() if applies)

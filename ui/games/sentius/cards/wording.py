"""Describes a creature in a line or two, for cards and forms."""

from tracker.games.sentius.formats.writing import traits_of
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import SentiusCreature, Side, UsageDie
from tracker.games.sentius.model.stat_block import Vehicle


def facts_of(creature: SentiusCreature) -> str:
    if isinstance(creature, Vehicle):
        facts = [f"Defense {creature.defense}", f"Handling {creature.handling:+}"]
    else:
        assert isinstance(creature, Being)
        melee = creature.defense_against(ranged=False)
        ranged = creature.defense_against(ranged=True)
        facts = [f"Melee {melee}", f"Ranged {ranged}", f"Pace {creature.pace}"]
    traits = traits_of(creature) if creature.side is not Side.PLAYER else []
    return " · ".join(["Ally"] * (creature.side is Side.ALLY) + facts + traits)


def dice_of(creature: SentiusCreature) -> str:
    def left(pool: UsageDie) -> str:
        worn = f" of {creature.most(pool)}" if creature.left(pool) < creature.most(pool) else ""
        return f"{pool} {creature.armor if pool is UsageDie.ARMOR else creature.left(pool)}{worn}"

    return " · ".join(map(left, creature.pools))


def hints_on(creature: SentiusCreature) -> str:
    """Warns about likely mistakes in a stat block."""
    if creature.armor_rating and not creature.armor_die:
        return "An Armor Rating counts only with an armor die: light is 2/d6, and heavy 5/d10."
    if not isinstance(creature, Being):
        return ""
    trained = {each.name.casefold() for each in creature.skills}
    unskilled = (each for each in creature.weapons if each.skill.casefold() not in trained)
    hints = [f"{each.name} is used with {each.skill}, untrained." for each in unskilled]
    selfish = (each for each in creature.powers if each.hostile and not each.range)
    return " ".join(
        hints + [f"{each.name} has no range, so it hits its caster." for each in selfish]
    )

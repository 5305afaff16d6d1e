"""A combatant in a line or two, for cards and forms."""

from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import Body, Pool, Side
from tracker.games.sentius.person import Person
from tracker.games.sentius.writing import traits_of


def facts_of(body: Body) -> str:
    if isinstance(body, Vehicle):
        facts = [f"Defense {body.defense}", f"Handling {body.handling:+}"]
    else:
        assert isinstance(body, Person)
        melee, ranged = body.defense_against(ranged=False), body.defense_against(ranged=True)
        facts = [f"Melee {melee}", f"Ranged {ranged}", f"Pace {body.pace}"]
    traits = traits_of(body) if body.side is not Side.PLAYER else []
    return " · ".join(["Ally"] * (body.side is Side.ALLY) + facts + traits)


def dice_of(body: Body) -> str:
    def left(pool: Pool) -> str:
        worn = f" of {body.most(pool)}" if body.left(pool) < body.most(pool) else ""
        return f"{pool} {body.armor if pool is Pool.ARMOR else body.left(pool)}{worn}"

    return " · ".join(map(left, body.pools))


def hints_on(body: Body) -> str:
    """What is probably a slip."""
    if body.armor_rating and not body.armor_die:
        return "An Armor Rating counts only with an armor die: light is 2/d6, and heavy 5/d10."
    if not isinstance(body, Person):
        return ""
    trained = {each.name.casefold() for each in body.skills}
    unskilled = (each for each in body.weapons if each.skill.casefold() not in trained)
    return " ".join(f"{each.name} is used with {each.skill}, untrained." for each in unskilled)

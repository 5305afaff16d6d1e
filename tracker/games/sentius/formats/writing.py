"""A creature as text: a heading, and one labelled line for each thing that is not the default."""

from collections.abc import Iterator

from tracker.formats.field_spec import field_specs
from tracker.formats.markdown_writing import blocks, inline
from tracker.games.sentius.model.being import Being, Figures
from tracker.games.sentius.model.creature import SentiusCondition, SentiusCreature, Side, UsageDie
from tracker.games.sentius.model.powers import Power, PowerPool
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.training import Rank, Skill
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.armory import standard_weapon
from tracker.model.creature import Creature, StatBlock

Field = tuple[str, object]

TRAITS = {
    "heavy armor": "heavy_armor",
    "companion": "companion",
    "fearless": "fearless",
    "aquatic": "aquatic",
    "trauma kit": "trauma_kit",
    "exposed crew": "exposed",
    "stabilizer": "stabilizer",
}


def text_of(creature: Creature) -> str:
    assert isinstance(creature, SentiusCreature)
    lines = (f"- {label}: {inline(str(value))}".rstrip() for label, value in _fields(creature))
    return blocks(f"## {inline(creature.name)}", "\n".join(lines)) + "\n"


def kind_of(creature: SentiusCreature) -> str:
    if isinstance(creature, Vehicle):
        return "vehicle" if creature.side is Side.ALLY else "enemy vehicle"
    return creature.side.value


def skill_text(skill: Skill) -> str:
    return f"{skill.name} {skill.rank.title()}" + f" {skill.modifier:+}" * bool(skill.modifier)


def pool_text(pool: PowerPool) -> str:
    return f"{pool.name} {pool.most or ''}".rstrip()


def power_text(power: Power) -> str:
    parts = [power.name, power.pool, power.rank.title(), f"cost {power.cost}"]
    parts += [f"range {power.range}"] if power.range else []
    parts += [f"resist {power.resist.title()}"] if power.resist else []
    return "; ".join([*parts, str(power.effect)])


def traits_of(creature: SentiusCreature) -> list[str]:
    return [word for word, field in TRAITS.items() if getattr(creature, field, False)]


def _fields(creature: SentiusCreature) -> Iterator[Field]:
    yield "Kind", kind_of(creature)
    if isinstance(creature, StatBlock):
        yield from _unless_empty("Public name", creature.public_name)
        yield from (("Description", line) for line in creature.description.splitlines())
        yield from (("Tag", tag) for tag in creature.tags)
    if isinstance(creature, Vehicle):
        yield from [("Defense", creature.defense), ("Handling", f"{creature.handling:+}")]
        yield "Seats", creature.seats
    if creature.armor_die or creature.armor_rating:
        yield "Armor", f"{creature.armor_rating}/{creature.armor_die}"
    yield from _unless_empty("Traits", ", ".join(traits_of(creature)))
    if isinstance(creature, Being):
        yield from _personal(creature)
    yield from _wear(creature)
    yield from (("Notes", line) for line in creature.notes.splitlines())


def _personal(being: Being) -> Iterator[Field]:
    yield "Abilities", ", ".join(f"{name.title()} {bonus}" for name, bonus in being.abilities)
    yield from _unless_empty("Cybernetic parts", being.cybernetic_parts)
    yield from _unless_empty("Augments", being.augments)
    for key, figure in being.figures:
        if figure is not None:
            written = figure.notation if isinstance(figure, Rank) else figure
            yield field_specs(Figures)[key].title, written
    if any(mark in each.name for each in being.skills for mark in ",;()"):
        yield from (("Skill", skill_text(each)) for each in being.skills)
    else:
        yield from _unless_empty("Skills", ", ".join(map(skill_text, being.skills)))
    yield from (("Weapon", _weapon(each, being.shots_left(each))) for each in being.weapons)
    yield from (("Pool", _pool(being, each)) for each in being.casting_pools)
    yield from (("Power", power_text(each)) for each in being.powers)


def _pool(being: Being, pool: UsageDie) -> str:
    """The die is left out only while it is full and follows the abilities."""
    if being.damaged(pool):
        return f"{pool} {being.left(pool)}/{being.most(pool)}"
    return next(
        (pool_text(each) for each in being.power_pools if each.name.die is pool), pool.value
    )


def _weapon(weapon: Weapon, left: int) -> str:
    details = [] if weapon == standard_weapon(weapon.name) else weapon.details
    details += [f"{left} left"] * (left != weapon.shots)
    return weapon.name + (f" ({', '.join(details)})" if details else "")


def _wear(creature: SentiusCreature) -> Iterator[Field]:
    for pool in UsageDie.HEALTH, UsageDie.CYBERNETIC:
        if creature.left(pool) < creature.most(pool):
            yield f"{pool} now", creature.left(pool)
    if creature.wear.armor is not None or creature.wear.rating is not None:
        yield "Armor now", creature.armor
    yield from _unless_empty("Wound penalty", creature.wear.penalty)
    yield from _unless_empty("Conditions", ", ".join(map(_condition_text, creature.conditions)))


def _condition_text(held: SentiusCondition) -> str:
    """A name that could be misread as a list or a count goes in brackets."""
    plain = all(word.isalpha() for word in held.name.split())
    name = held.name if plain else f"({held.name.replace('(', '[').replace(')', ']')})"
    marks = " (timed)" * held.timed + " (secret)" * held.secret
    return name + str(held).removeprefix(held.name) + marks


def _unless_empty(label: str, value: object) -> list[Field]:
    return [(label, value)] if value else []

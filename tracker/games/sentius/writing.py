"""A combatant as text: a heading, and one labelled line for each thing that is not the default."""

from collections.abc import Iterator

from pydantic import JsonValue

from tracker.core.creature import Creature, Opponent
from tracker.core.markdown import blocks, inline
from tracker.games.sentius.armory import standard_weapon
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import Body, Pool, Side
from tracker.games.sentius.person import Figures, Person
from tracker.games.sentius.training import Skill
from tracker.games.sentius.weapons import Weapon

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
    assert isinstance(creature, Body)
    lines = (f"- {label}: {inline(str(value))}".rstrip() for label, value in _fields(creature))
    return blocks(f"## {inline(creature.name)}", "\n".join(lines)) + "\n"


def describe(creature: Creature) -> dict[str, JsonValue]:
    assert isinstance(creature, Body)
    return creature.described() | {"side": creature.side.value}


def kind_of(body: Body) -> str:
    if isinstance(body, Vehicle):
        return "vehicle" if body.side is Side.ALLY else "enemy vehicle"
    return body.side.value


def skill_text(skill: Skill) -> str:
    return f"{skill.name} {skill.rank.title()}" + f" {skill.modifier:+}" * bool(skill.modifier)


def traits_of(body: Body) -> list[str]:
    return [word for word, field in TRAITS.items() if getattr(body, field, False)]


def _fields(body: Body) -> Iterator[Field]:
    yield "Kind", kind_of(body)
    if isinstance(body, Opponent):
        yield from _unless_empty("Public name", body.public_name)
        yield from (("Description", line) for line in body.description.splitlines())
        yield from (("Tag", tag) for tag in body.tags)
    if isinstance(body, Vehicle):
        yield from [("Defense", body.defense), ("Handling", f"{body.handling:+}")]
        yield "Seats", body.seats
    if body.armor_die or body.armor_rating:
        yield "Armor", f"{body.armor_rating}/{body.armor_die}"
    yield from _unless_empty("Traits", ", ".join(traits_of(body)))
    if isinstance(body, Person):
        yield from _personal(body)
    yield from _wear(body)
    yield from (("Notes", line) for line in body.notes.splitlines())


def _personal(person: Person) -> Iterator[Field]:
    yield "Abilities", ", ".join(f"{name.title()} {bonus}" for name, bonus in person.abilities)
    yield from _unless_empty("Cybernetic parts", person.cybernetic_parts)
    for key, figure in person.figures:
        if figure is not None:
            yield str(Figures.model_fields[key].title), getattr(figure, "notation", figure)
    if any(mark in each.name for each in person.skills for mark in ",;()"):
        yield from (("Skill", skill_text(each)) for each in person.skills)
    else:
        yield from _unless_empty("Skills", ", ".join(map(skill_text, person.skills)))
    yield from (("Weapon", _weapon(each, person.shots_left(each))) for each in person.weapons)


def _weapon(weapon: Weapon, left: int) -> str:
    details = [] if weapon == standard_weapon(weapon.name) else weapon.details
    details += [f"{left} left"] * (left < weapon.shots)
    return weapon.name + (f" ({', '.join(details)})" if details else "")


def _wear(body: Body) -> Iterator[Field]:
    for pool in Pool.HEALTH, Pool.CYBERNETIC:
        if body.left(pool) < body.most(pool):
            yield f"{pool} now", body.left(pool)
    if body.wear.armor is not None or body.wear.rating is not None:
        yield "Armor now", body.armor
    yield from _unless_empty("Wound penalty", body.wear.penalty)
    yield from _unless_empty("Conditions", ", ".join(map(str, body.conditions)))


def _unless_empty(label: str, value: object) -> list[Field]:
    return [(label, value)] if value else []

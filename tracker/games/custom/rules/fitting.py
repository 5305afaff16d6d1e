"""Gives a creature the fields and counters that the ruleset asks for, with their true bounds."""

from typing import TypeVar

from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature, Entry, Held, Injury, Meter
from tracker.games.custom.model.ruleset.ruleset import Ruleset, of_side
from tracker.games.custom.model.ruleset.sheet import CounterRule, FieldKind, FieldRule, Seen
from tracker.games.custom.rules.values import Figures, blank_of

CreatureT = TypeVar("CreatureT", bound=CustomCreature)

SET_ASIDE = "From other rules: "
"""Begins the line of a creature's notes that keeps the values for which there is no place."""


def typed_fields(
    rules: Ruleset, creature: CustomCreature | type[CustomCreature]
) -> list[FieldRule]:
    fields = of_side(rules.fields, creature.side)
    return [each for each in fields if not each.formula and each.kind is not FieldKind.ATTACKS]


def fitted(
    rules: Ruleset, creature: CreatureT, campaign: CustomCampaign | None = None
) -> CreatureT:
    """The same object if it fits already. A value that has no place goes to its notes."""
    entries = tuple(
        _entry(each, creature.entry(each.key)) for each in typed_fields(rules, creature)
    )
    after = creature if entries == creature.entries else creature.but(entries=entries)
    figures = Figures(rules, after, campaign)
    meters = tuple(
        _meter(rules, each, creature.meter(each.key), figures)
        for each in of_side(rules.counters, creature.side)
    )
    injuries = tuple(each for each in creature.injuries if _has_room(rules, creature, each))
    if (meters, injuries) != (creature.meters, creature.injuries):
        after = after.but(meters=meters, injuries=injuries)
    if after is not creature and (lost := displaced(creature, after)):
        line = SET_ASIDE + "; ".join(f"{label} {value}" for label, value in lost.items())
        return after.but(notes=f"{after.notes}\n{line}".strip())
    return after


def fitted_pools(rules: Ruleset, campaign: CustomCampaign) -> tuple[Meter, ...]:
    figures = Figures(rules, None, campaign)
    return tuple(_meter(rules, each, campaign.pool(each.key), figures) for each in rules.pools)


def displaced(before: CustomCreature, after: CustomCreature) -> dict[str, str]:
    """The values that it had and has no longer, by what they were called."""
    lost = {e.key: _text(e.value) for e in before.entries if after.entry(e.key) != e.value}
    lost |= {each.label: each.reading for each in before.meters if not after.meter(each.key)}
    for injury in before.injuries:
        if not any(injury is each for each in after.injuries):
            lost[injury.slot] = ", ".join(filter(None, (lost.get(injury.slot), injury.text)))
    return {label: value for label, value in lost.items() if value}


def _text(value: Held) -> str:
    return ", ".join(value) if isinstance(value, tuple) else str(value)


def _entry(field: FieldRule, held: Held | None) -> Entry:
    suits = type(held) is type(blank_of(field)) and (not field.choices or held in field.choices)
    value = held if suits and held is not None else _usual(field)
    return Entry(key=field.key, value=value, secret=not field.public)


def _usual(field: FieldRule) -> Held:
    if field.default is None:
        return field.choices[0] if field.choices else blank_of(field)
    return field.default if field.kind is FieldKind.NUMBER else str(field.default)


def _meter(rules: Ruleset, rule: CounterRule, was: Meter | None, figures: Figures) -> Meter:
    least, most = figures.number(rule.min) if rule.min else 0, rule.usual_max
    if rule.max:
        most = figures.number(rule.max)
    elif was and was.most is not None and most is not None:
        most = was.most
    meter = Meter(
        key=rule.key,
        label=rule.label,
        value=least,
        least=least,
        most=None if most is None else max(least, most),
        first=figures.number(rule.first_value) if rule.first_value else None,
        starts_full=rule.starts_full,
        harm_fills=rule.harm_fills,
        takes_harm=rule.key in rules.harm.path,
        secret=rule.players_see is Seen.NOTHING,
    )
    stays_full = was and meter.starts_full and meter.most and was.value == was.most
    return meter.at(was.value if was and not stays_full else meter.start)


def _has_room(rules: Ruleset, creature: CustomCreature, injury: Injury) -> bool:
    slot = rules.slots.get(injury.slot)
    if not slot or not slot.owner.covers(creature.side):
        return False
    return any(injury is each for each in creature.injuries_in(slot.key)[: slot.count])

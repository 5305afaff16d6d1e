"""Writes a creature as labelled lines, which `reading.document` reads back."""

from collections.abc import Iterator

from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.ruleset.ruleset import Ruleset, of_side
from tracker.games.custom.model.ruleset.sheet import CounterRule, FieldKind, FieldRule
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.games.custom.rules.values import Figures


def text_of(rules: Ruleset, creature: CustomCreature) -> str:
    kind = "Adversary" if isinstance(creature, CustomStatBlock) else "Character"
    lines = [(kind, creature.name), *_labelled(rules, creature)]
    return "".join(f"{label}: {_indented(text)}\n" for label, text in lines if text)


def field_text(
    rules: Ruleset,
    creature: CustomCreature,
    field: FieldRule,
    campaign: CustomCampaign | None = None,
) -> str:
    if field.kind is FieldKind.ATTACKS:
        return "; ".join(map(str, creature.attacks))
    return Figures(rules, creature, campaign).shown(field)


def _counter_text(rule: CounterRule, meter: Meter) -> str:
    """One with a maximum of its own gives only that until it has moved."""
    if rule.usual_max is not None and meter.value == meter.start:
        return str(meter.most)
    as_new = rule.usual_max is None and meter.value == meter.start
    return "" if as_new else meter.reading


def _labelled(rules: Ruleset, creature: CustomCreature) -> Iterator[tuple[str, str]]:
    for meter in creature.meters:
        if rule := rules.counters.get(meter.key):
            yield rule.label, _counter_text(rule, meter)
    for field in of_side(rules.fields, creature.side):
        if not field.formula:
            yield field.label, field_text(rules, creature, field)
    for slot in rules.slots.values():
        yield slot.label, "; ".join(each.text for each in creature.injuries_in(slot.key))
    yield "Conditions", ", ".join(f"{c}{' (secret)' * c.secret}" for c in creature.conditions)
    yield "Defeat", creature.defeat
    if isinstance(creature, CustomStatBlock):
        yield "Public name", creature.public_name
        yield "Tags", ", ".join(creature.tags)
        yield "Description", creature.description
    yield "Notes", creature.notes


def _indented(text: str) -> str:
    first, *others = text.splitlines()
    return "\n".join([first, *(f"  {line}".rstrip() for line in others)])

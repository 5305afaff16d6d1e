"""Gives or lifts a condition."""

from tracker.games.custom.model.ruleset.effects import Give, Lift
from tracker.games.custom.rules.resolution import CustomResolution, Scope


def give(resolution: CustomResolution, effect: Give, whom: int | None, scope: Scope) -> None:
    """A level below 1 lifts it."""
    rule = resolution.rules.conditions[effect.give]
    if whom is None or not rule.owner.covers(resolution.creature(whom).side):
        return
    count = scope.number(effect.level, rule.label) if effect.level else rule.first_count
    creature = resolution.creature(whom)
    if count is not None and count < 1:
        resolution.put(whom, creature.without_conditions(rule.label))
    elif effect.level or not (rule.levels and creature.condition(rule.label)):
        resolution.put(whom, creature.with_condition(rule.label, count))


def lift(resolution: CustomResolution, effect: Lift, whom: int | None, scope: Scope) -> None:
    if whom is not None:
        label = resolution.rules.conditions[effect.lift].label
        resolution.put(whom, resolution.creature(whom).without_conditions(label))

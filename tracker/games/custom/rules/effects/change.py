"""Moves or sets a counter."""

from tracker.games.custom.model.ruleset.effects import Change
from tracker.games.custom.rules.resolution import CustomResolution, Scope


def change(resolution: CustomResolution, effect: Change, whom: int | None, scope: Scope) -> None:
    if not (meter := resolution.meter(whom, effect.change)):
        return
    if effect.by:
        resolution.set_counter(whom, meter.key, meter.value + scope.number(effect.by, meter.label))
    elif effect.to:
        resolution.set_counter(whom, meter.key, scope.number(effect.to, meter.label))

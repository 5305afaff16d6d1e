"""Writes an injury in a slot."""

from tracker.games.custom.model.ruleset.effects import Fill
from tracker.games.custom.rules.harm import injure
from tracker.games.custom.rules.resolution import CustomResolution, Scope


def fill(resolution: CustomResolution, effect: Fill, whom: int | None, scope: Scope) -> None:
    slot = resolution.rules.slots[effect.fill]
    if whom is not None and not injure(resolution, whom, slot, effect.text):
        resolution.tell(whom, f"has no room in {slot.label}")

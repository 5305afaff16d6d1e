"""Takes a creature out of the fight, or brings it back."""

from tracker.games.custom.model.ruleset.effects import Defeat
from tracker.games.custom.rules.resolution import CustomResolution, Scope


def defeat(resolution: CustomResolution, effect: Defeat, whom: int | None, scope: Scope) -> None:
    if whom is not None and not (creature := resolution.creature(whom)).dead:
        resolution.put(whom, creature.but(defeat=effect.defeat or ""))

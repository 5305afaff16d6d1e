"""Undoes harm."""

from tracker.games.custom.model.ruleset.effects import Heal
from tracker.games.custom.rules import harm as path
from tracker.games.custom.rules.resolution import CustomResolution, Scope


def heal(resolution: CustomResolution, effect: Heal, whom: int | None, scope: Scope) -> None:
    if whom is not None:
        path.heal(resolution, whom, scope.number(effect.heal, "healing"))

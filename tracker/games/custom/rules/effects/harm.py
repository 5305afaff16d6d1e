"""Sends harm along its path. Harm that an attack deals carries the attack's tags."""

from tracker.games.custom.model.ruleset.effects import Harm
from tracker.games.custom.rules.harm import Hit
from tracker.games.custom.rules.resolution import CustomResolution, Scope
from tracker.games.custom.rules.tags import tag_numbers


def harm(resolution: CustomResolution, effect: Harm, whom: int | None, scope: Scope) -> None:
    attack = scope.cast.attack if "attack.damage" in effect.harm.names else None
    tags = tag_numbers([*(attack.tags if attack else ()), *effect.tags])
    if whom is not None:
        Hit(resolution, whom, tags).deal(scope.number(effect.harm, "damage"))

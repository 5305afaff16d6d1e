"""Finds squares for those who have no token."""

from collections.abc import Sequence
from typing import Any

from tracker.model.map import BattleMap, MapToken
from tracker.model.participant import Participant


def with_everyone_on(battle_map: BattleMap, everyone: Sequence[Participant[Any]]) -> BattleMap:
    """Those in sight stay in sight, if any free square is uncovered.

    Returns the same object if all have tokens.
    """
    placed = {each.id for each in battle_map.tokens}
    if not (missing := [each for each in everyone if each.id not in placed]):
        return battle_map
    tokens, (width, height) = list(battle_map.tokens), battle_map.size
    taken = {square for each in tokens for square in each.squares}
    covered = battle_map.fog.squares
    for who in missing:
        # Hidden tokens go in a corner, so that they leave no gap in their side's line.
        near = (width - 1 if who.combatant else 0, 0 if who.hidden else height // 2)
        square = battle_map.free_square(near, taken if who.hidden else taken | covered)
        if square in covered:
            square = battle_map.free_square(near, taken)
        taken.add(square)
        tokens.append(MapToken(id=who.id, square=square))
    return battle_map.but(tokens=tokens)

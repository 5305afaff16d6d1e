"""Finds squares for those who have no token."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from tracker.model.grid import Square, between, distance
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

    @cache
    def best_first(near: Square) -> list[Square]:
        def rank(square: Square) -> tuple[int, ...]:
            x, y = square
            return square in battle_map.fog, distance(near, square), abs(x - near[0]), y, x

        everywhere = between((0, 0), (width - 1, height - 1))
        return sorted(filter(battle_map.ground.enterable, everywhere), key=rank)

    party = (battle_map.square_of(each.id) for each in everyone if not each.combatant)
    # The edge of a picture is often solid rock, so there a character joins the others.
    with_the_party = next(filter(None, party), None) if battle_map.picture else None
    for who in missing:
        # Hidden tokens go in a corner, so that they leave no gap in their side's line.
        near = (width - 1 if who.combatant else 0, 0 if who.hidden else height // 2)
        if with_the_party and not who.combatant:
            near = with_the_party
        if who.hidden or not battle_map.fog:
            square = battle_map.free_square(near, taken)
        else:
            square = next((each for each in best_first(near) if each not in taken), near)
        taken.add(square)
        tokens.append(MapToken(id=who.id, square=square))
    return battle_map.but(tokens=tokens)

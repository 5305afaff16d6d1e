"""Gives every participant one token, and everyone still standing a square of their own."""

from tracker.games.ogre_dust.model.roster import Roster
from tracker.model.grid import Square
from tracker.model.map import BattleMap, MapToken


def with_everyone_on(battle_map: BattleMap, roster: Roster) -> BattleMap:
    """Returns the same object if nothing needs to change."""
    battle_map = _with_a_token_each(battle_map, roster)
    # Visible tokens are placed first, so that none is seen to step aside for a hidden one.
    taken: set[Square] = set()
    for hidden in False, True:
        group = {each.id for each in roster.standing if each.hidden == hidden}
        battle_map = _with_room_for(battle_map, group, taken)
    return battle_map


def _with_a_token_each(battle_map: BattleMap, roster: Roster) -> BattleMap:
    squares = {each.id: each.square for each in battle_map.tokens}
    if squares.keys() == roster.everyone.keys():
        return battle_map
    squares = {key: square for key, square in squares.items() if key in roster.everyone}
    width, height = battle_map.size
    for who in roster.everyone.values():
        if who.id not in squares:
            # Hidden tokens go in a corner, so that they leave no gap in their side's line.
            near = (width - 1 if who.combatant else 0, 0 if who.hidden else height // 2)
            squares[who.id] = battle_map.free_square(near, set(squares.values()))
    return battle_map.but(
        tokens=[MapToken(id=key, square=square) for key, square in squares.items()]
    )


def _with_room_for(battle_map: BattleMap, group: set[int], taken: set[Square]) -> BattleMap:
    """Moves tokens off occupied squares, as after a revival. Adds their squares to `taken`."""
    crowded_out = []
    for token in reversed(battle_map.tokens):  # the last to be set down keeps the square
        if token.id in group:
            if token.square in taken:
                crowded_out.append(token)
            taken.add(token.square)
    for token in crowded_out:
        square = battle_map.free_square(token.square, taken)
        if square in taken:
            break  # the map is full
        taken.add(square)
        battle_map = battle_map.placing(token.id, square)
    return battle_map

"""Gives every participant one token, and everyone still standing squares of their own."""

from tracker.engine.placement import with_everyone_on
from tracker.games.ogre_dust.model.roster import Roster
from tracker.model.grid import Square
from tracker.model.map import BattleMap


def with_own_squares(battle_map: BattleMap, roster: Roster) -> BattleMap:
    """Returns the same object if nothing needs to change."""
    present = [each for each in battle_map.tokens if each.id in roster.everyone]
    if len(present) < len(battle_map.tokens):
        battle_map = battle_map.but(tokens=present)
    battle_map = with_everyone_on(battle_map, list(roster.everyone.values()))
    # Visible tokens are placed first, so that none is seen to step aside for an unseen one.
    taken: set[Square] = set()
    for unseen in False, True:
        group = {each.id for each in roster.standing if each.unseen == unseen}
        battle_map = _with_room_for(battle_map, group, taken)
    return battle_map


def _with_room_for(battle_map: BattleMap, group: set[int], taken: set[Square]) -> BattleMap:
    """Moves tokens off occupied squares, as after a revival. Adds their squares to `taken`."""
    crowded_out = []
    for token in reversed(battle_map.tokens):  # the last to be set down keeps the square
        if token.id in group:
            if taken.isdisjoint(squares := token.squares):
                taken.update(squares)
            else:
                crowded_out.append(token)
    for token in crowded_out:
        moved = token.but(square=battle_map.free_square(token.square, taken, token.size))
        if moved != token:  # or else the map has no room for it
            taken.update(moved.squares)
            battle_map = battle_map.placing(token.id, moved.square)
    return battle_map

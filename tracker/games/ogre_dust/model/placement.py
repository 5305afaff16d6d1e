"""Keeps the tokens true to who is at the table: one each, and a square each for those standing."""

from tracker.games.ogre_dust.model.map import BattleMap, MapToken
from tracker.games.ogre_dust.model.roster import Roster
from tracker.games.ogre_dust.model.terrain import Square


def with_everyone_on(board: BattleMap, roster: Roster) -> BattleMap:
    """The very same board, if nothing is amiss."""
    board = _with_a_token_each(board, roster)
    # The seen make room as if nobody were hidden, or they would be seen to step aside for nobody.
    taken: set[Square] = set()
    for hidden in False, True:
        group = {each.id for each in roster.standing if each.hidden == hidden}
        board = _with_room_for(board, group, taken)
    return board


def _with_a_token_each(board: BattleMap, roster: Roster) -> BattleMap:
    squares = {each.id: each.square for each in board.tokens}
    if squares.keys() == roster.everyone.keys():
        return board
    squares = {key: square for key, square in squares.items() if key in roster.everyone}
    width, height = board.size
    for who in roster.everyone.values():
        if who.id not in squares:
            # The hidden gather in a corner, so that they leave no gap in their side's line.
            near = (width - 1 if who.combatant else 0, 0 if who.hidden else height // 2)
            squares[who.id] = board.free_square(near, set(squares.values()))
    return board.but(tokens=[MapToken(id=key, square=square) for key, square in squares.items()])


def _with_room_for(board: BattleMap, group: set[int], taken: set[Square]) -> BattleMap:
    """Whoever is raised, or comes back, to a taken square steps aside. It adds to `taken`."""
    crowded_out = []
    for token in reversed(board.tokens):  # the last to be set down keeps the square
        if token.id in group:
            if token.square in taken:
                crowded_out.append(token)
            taken.add(token.square)
    for token in crowded_out:
        square = board.free_square(token.square, taken)
        if square in taken:
            break  # the map is full
        taken.add(square)
        board = board.placing(token.id, square)
    return board

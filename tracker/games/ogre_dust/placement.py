"""Keeps the tokens true to who is at the table: one each, and a square each for those standing."""

from tracker.games.ogre_dust.board import Board, Token
from tracker.games.ogre_dust.muster import Muster
from tracker.games.ogre_dust.terrain import Square


def with_everyone_on(board: Board, muster: Muster) -> Board:
    """The very same board, if nothing is amiss."""
    return _with_room_for_each(_with_a_token_each(board, muster), muster)


def _with_a_token_each(board: Board, muster: Muster) -> Board:
    squares = {each.id: each.square for each in board.tokens}
    if squares.keys() == muster.everyone.keys():
        return board
    squares = {key: square for key, square in squares.items() if key in muster.everyone}
    width, height = board.size
    for who in muster.everyone.values():
        if who.id not in squares:
            # The hidden gather in a corner, so that they leave no gap in their side's line.
            near = (width - 1 if who.copy else 0, 0 if who.hidden else height // 2)
            squares[who.id] = board.free_square(near, set(squares.values()))
    return board.but(tokens=[Token(id=key, square=square) for key, square in squares.items()])


def _with_room_for_each(board: Board, muster: Muster) -> Board:
    """Whoever is raised, or comes back, to a taken square steps aside.

    Tokens lie in the order that they were set down, so the later keeps the square. The hidden
    always yield, since the players would otherwise see someone step aside for nobody.
    """
    hidden = {each.id: each.hidden for each in muster.standing}
    tokens = [each for each in reversed(board.tokens) if each.id in hidden]
    keepers: dict[Square, int] = {}
    for token in sorted(tokens, key=lambda each: hidden[each.id]):
        keepers.setdefault(token.square, token.id)
    taken = set(keepers)
    for token in (each for each in tokens if keepers[each.square] != each.id):
        square = board.free_square(token.square, taken)
        if square in taken:
            break  # the map is full
        taken.add(square)
        board = board.placing(token.id, square)
    return board

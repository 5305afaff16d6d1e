"""A player's character."""

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import Side


class Character(Being):
    @property
    def side(self) -> Side:
        return Side.PLAYER

"""A player's character."""

from tracker.games.sentius.model.creature import Side
from tracker.games.sentius.model.person import Person


class Character(Person):
    @property
    def side(self) -> Side:
        return Side.PLAYER

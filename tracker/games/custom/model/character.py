"""A character has nothing that an adversary lacks."""

from tracker.games.custom.model.creature import CustomCreature


class CustomCharacter(CustomCreature):
    pass

"""A player's hero."""

from tracker.games.ogre_dust.model.creature import OgreCreature


class Hero(OgreCreature):
    pass

"""The forms of Ogre Dust."""

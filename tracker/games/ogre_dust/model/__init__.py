"""The stored values of Ogre Dust."""

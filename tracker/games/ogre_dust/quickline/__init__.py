"""The quick lines of Ogre Dust."""

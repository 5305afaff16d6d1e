"""How the forecast plays Ogre Dust."""

"""The rules of Ogre Dust that its commands are built from."""

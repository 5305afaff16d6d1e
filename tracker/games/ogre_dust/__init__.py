"""Ogre Dust: a skirmish of dice pools, hooks and popcorn turns, on a square grid."""

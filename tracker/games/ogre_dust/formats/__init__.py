"""Ogre Dust as text: reading and writing stat blocks, and the encounter sheet."""

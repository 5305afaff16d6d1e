"""Ogre Dust's cards, map and tray."""

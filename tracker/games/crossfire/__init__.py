"""Crossfire: the combat of a real-time game, played in turns."""

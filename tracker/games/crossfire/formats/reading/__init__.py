"""Archetype text: the game's own format, with a few keys of ours for what it lacks."""

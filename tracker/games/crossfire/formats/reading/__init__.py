"""Reads archetype text: the game's own format, with a few extra keys of ours."""

"""Runs commands: resolution, undo, differences, and what the players may see."""

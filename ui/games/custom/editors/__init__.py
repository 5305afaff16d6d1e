"""Editors of creatures, and of the ruleset itself."""

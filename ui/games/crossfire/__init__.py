"""Crossfire's cards, tray and editors."""

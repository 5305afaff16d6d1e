"""Sentius as text: reading and writing stat blocks, and the encounter sheet."""

"""Sentius in the window."""

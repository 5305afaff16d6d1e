"""The window of a game written as data."""

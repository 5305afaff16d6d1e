"""The commands of a game written as data."""

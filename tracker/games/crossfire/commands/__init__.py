"""All that can be done in a game of Crossfire."""

"""The forms of Crossfire."""

"""The stored values of Crossfire."""

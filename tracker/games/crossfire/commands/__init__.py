"""The commands of Crossfire."""

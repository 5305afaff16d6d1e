"""The quick lines of Crossfire."""

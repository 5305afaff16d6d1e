"""The forms of Sentius."""

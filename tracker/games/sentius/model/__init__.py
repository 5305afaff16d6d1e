"""The stored values of Sentius."""

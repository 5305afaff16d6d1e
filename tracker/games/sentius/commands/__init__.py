"""The commands of Sentius."""

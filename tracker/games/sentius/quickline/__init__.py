"""The quick lines of Sentius."""
